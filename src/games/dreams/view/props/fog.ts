import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, type Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { TURN } from '../../../../sim/math.ts';
import { PROPS } from '../../art/props/index.ts';
import { tileAt } from '../../rules/room.ts';
import { TILE } from '../../rules/tuning.ts';
import { luckAt } from '../luck.ts';
import type { Moment } from '../moment.ts';
import { isNear, nearby } from '../nearby.ts';
import { sway } from './motion.ts';
import { eachTileIn } from './tiles.ts';

/** A pale rim that marks the bounds, and the murk inside it: thin enough that thorns show through. */
const LAYERS = [
  { colour: '#d6f5d070', spread: 2 },
  { colour: '#4f7a6460', spread: -3 },
];

/** A puff on the fog's edge. It shifts along the edge only, which hides the grid and keeps the bounds true. */
interface Billow extends Point {
  box: Box;
  luck: number;
  shift: number;
  /** 1 if the edge runs that way, or 0. */
  across: number;
  down: number;
}

const fogNear = nearby((room, area) => {
  const billows: Billow[] = [];
  const insides: Box[] = [];
  const wisps: Point[] = [];
  const marks: Point[] = [];

  eachTileIn(room, area, (tile, column, row) => {
    if (tile !== 'fog') return;
    const has = (across: number, down: number) => tileAt(room, column + across, row + down) === 'fog';
    const hasBlock = (across: number, down: number) => has(across, 0) && has(0, down) && has(across, down);
    const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
    const luck = luckAt(column, row);
    const isDeep = hasBlock(1, 1) && hasBlock(-1, -1) && has(1, -1) && has(-1, 1);
    if (!isDeep) {
      billows.push({
        x,
        y,
        box: boxAround({ x, y }, TILE),
        luck,
        shift: (luckAt(row, column) - 0.5) * 18,
        across: Number(has(-1, 0) && has(1, 0)),
        down: Number(has(0, -1) && has(0, 1)),
      });
    }
    // Strips between the tiles' middles fill the inside, and leave the edge to the billows.
    if (hasBlock(1, 1)) {
      const strip = insides.at(-1);
      if (strip?.top === y && strip.right === x) strip.right += TILE;
      else insides.push({ left: x, top: y, right: x + TILE, bottom: y + TILE });
    }
    const between = { x: x + TILE / 2, y: y + TILE / 2 };
    // A sign in two opposite corners, so that one is met from either side, and a few more in a big bank.
    const isFirstCorner = !has(-1, 0) && !has(0, -1) && !has(1, -1) && !has(3, -1);
    const isLastCorner = !has(1, 0) && !has(0, 1) && !has(-1, 1) && !has(-3, 1) && has(-3, 0);
    const isFarInside = isDeep && has(-3, 0) && has(3, 0);
    if (isFirstCorner) marks.push(hasBlock(1, 1) ? between : { x, y });
    else if (isLastCorner) marks.push(hasBlock(-1, -1) ? { x: x - TILE / 2, y: y - TILE / 2 } : { x, y });
    else if (isFarInside && row % 4 === 0 && (column + row) % 8 === 0) marks.push({ x, y });
    else if (hasBlock(1, 1) && (column + row * 3) % 7 === 3) wisps.push(between);
  });
  return { billows, insides, wisps, marks };
});

function trace(context: CanvasRenderingContext2D, moment: Moment, billow: Billow, spread: number): void {
  const shift = billow.shift + sway(moment, 6, billow.luck * 20) * 3;
  const x = billow.x + billow.across * shift;
  const y = billow.y + billow.down * shift;
  const radius = 27 + billow.luck * 5 + spread;
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, TURN);
}

/** The fog in which no cloud can be summoned. */
export function drawFog(painter: Painter, moment: Moment): void {
  const { context } = painter;
  const { billows, insides, wisps, marks } = fogNear(moment);
  if (billows.length + insides.length === 0) return;

  for (const { colour, spread } of LAYERS) {
    context.beginPath();
    for (const { left, top, right } of insides) context.rect(left, top, right - left, TILE);
    for (const billow of billows)
      if (isNear(moment, billow.box, TILE)) trace(context, moment, billow, spread);
    context.fillStyle = colour;
    context.fill();
  }
  for (const { x, y } of wisps) {
    const luck = luckAt(x, y);
    const pose = { scaleX: luck < 0.5 ? -1 : 1, scaleY: 1 };
    painter.sprite(PROPS.wisp, x + sway(moment, 9, luck * 20) * 10, y + (luck - 0.5) * 16, pose);
  }
  for (const { x, y } of marks) painter.sprite(PROPS.noCloud, x, y + sway(moment, 5, x) * 3, { alpha: 0.9 });
}
