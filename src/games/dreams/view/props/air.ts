import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { clamp, TURN } from '../../../../sim/math.ts';
import { PROPS } from '../../art/props/index.ts';
import { tileAt, type Tile } from '../../rules/room.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { ink, inset, sway } from './ink.ts';
import { eachTileInView, runsInView, scatter, type Run } from './tiles.ts';

const WINDS = { windLeft: 'across', windRight: 'across', updraft: 'down' } as const;
const GUST_SPACING = 130;
const GUST_SPEED = { across: 170, up: 240 };
const BREEZE = '#d8f4ff';

export function drawWinds(painter: Painter, moment: Moment): void {
  const runs = runsInView(moment, WINDS);
  const { context } = painter;
  // One path for them all, so that the wash does not double up where runs meet.
  for (const spread of [0, 7]) {
    context.beginPath();
    for (const run of runs) {
      const { left, top, right, bottom } = inset(run, -spread - 3);
      context.roundRect(left, top, right - left, bottom - top, 8 + spread);
    }
    context.fillStyle = '#bfe9ff0d';
    context.fill();
  }
  for (const run of runs) drawGusts(painter, moment, run);
}

/** Draws one lane of wind as though it blew to the right, having turned the canvas to suit. */
function drawGusts(painter: Painter, moment: Moment, run: Run): void {
  const { context } = painter;
  const { view, time, isCalm } = moment;
  const isUp = run.tile === 'updraft';
  const lane = (isUp ? run.left : run.top) + TILE / 2;
  const way = run.tile === 'windRight' ? 1 : -1;
  const span = (box: Moment['view']) => {
    const [low, high] = isUp ? [box.top, box.bottom] : [box.left, box.right];
    return way > 0 ? { start: low, end: high } : { start: -high, end: -low };
  };
  const [own, seen] = [span(run), span(view)];
  const start = Math.max(own.start, seen.start - TILE);
  const end = Math.min(own.end, seen.end + TILE);

  context.save();
  if (isUp) context.transform(0, -1, 1, 0, lane, 0);
  else context.transform(way, 0, 0, 1, 0, lane);
  if (isCalm) {
    context.beginPath();
    for (let x = own.start + TILE / 2; x < end; x += TILE) {
      const isSkipped =
        own.end - own.start > TILE && (Math.floor(x / TILE) + Math.floor(lane / TILE)) % 2 !== 0;
      if (x < start || isSkipped) continue;
      context.moveTo(x - 12, 0);
      context.lineTo(x + 12, 0);
      context.moveTo(x + 5, -7);
      context.lineTo(x + 12, 0);
      context.lineTo(x + 5, 7);
    }
    ink(context, `${BREEZE}aa`);
  } else {
    const speed = GUST_SPEED[isUp ? 'up' : 'across'] * (0.85 + scatter(lane, 1) * 0.3);
    const blown = time * speed + lane * 2.01;
    for (
      let gust = Math.floor((start - blown) / GUST_SPACING) - 1;
      gust * GUST_SPACING + blown < end;
      gust++
    ) {
      const luck = scatter(gust, lane);
      const x = (gust + luck * 0.5) * GUST_SPACING + blown;
      const y = (scatter(lane, gust) - 0.5) * 22 + Math.sin(x / 45 + lane) * 4;
      context.globalAlpha = clamp(Math.min(x - own.start, own.end - x) / 30, 0, 1) * 0.85;
      if (context.globalAlpha === 0) continue;
      if (luck < 0.22) painter.sprite(PROPS.feather, x, y, { turn: Math.sin(x / 30) * 0.5 });
      else drawStreak(context, x, y, Math.min(30 + luck * 34, x - own.start), luck > 0.6);
    }
  }
  context.restore();
}

function drawStreak(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  length: number,
  isCurled: boolean,
): void {
  context.beginPath();
  context.moveTo(x - length, y + 1);
  context.bezierCurveTo(x - length * 0.6, y - 5, x - length * 0.4, y + 3, x, y);
  if (isCurled) context.bezierCurveTo(x + 13, y - 2, x + 8, y - 16, x, y - 9);
  else {
    context.moveTo(x - length * 0.55, y + 7);
    context.lineTo(x - length * 0.2, y + 7);
  }
  ink(context, BREEZE, 2.2);
}

/** From the outside in: a faint fringe, a pale rim that marks the bounds, and the murk. */
const FOG_LAYERS = [
  { colour: '#c58cff22', spread: 6 },
  { colour: '#c58cff55', spread: 0 },
  { colour: '#35175e77', spread: -4 },
];
const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down] as const));

export function drawFog(painter: Painter, moment: Moment): void {
  const runs = runsInView(moment, { fog: 'across' });
  if (runs.length === 0) return;
  const { context } = painter;
  const { room } = moment.state.level;
  const isFog = (tile: Tile) => tile === 'fog';
  const billows: { x: number; y: number; radius: number }[] = [];
  const body = new Path2D();
  const marks: { x: number; y: number }[] = [];

  eachTileInView(moment, (tile, column, row) => {
    if (!isFog(tile)) return;
    const has = (across: number, down: number) => isFog(tileAt(room, column + across, row + down));
    const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
    const luck = scatter(column, row);
    if (AROUND.some(([across, down]) => !has(across, down)))
      billows.push({ x, y, radius: 26 + luck * 5 + sway(moment, 4, luck * TURN) * 1.5 });
    // Squares between the tiles' middles fill the inside, and leave the edge to the billows.
    const isInside = has(1, 0) && has(0, 1) && has(1, 1);
    if (isInside) body.rect(x, y, TILE, TILE);
    const isCorner = !has(-1, 0) && !has(0, -1);
    const isDeep = has(-1, 0) && has(0, -1) && has(-2, 0) && has(0, -2) && isInside;
    if (isCorner) marks.push(isInside ? { x: x + TILE / 2, y: y + TILE / 2 } : { x, y });
    else if (isDeep && row % 3 === 0 && (column + row) % 6 === 0) marks.push({ x, y });
  });

  for (const { colour, spread } of FOG_LAYERS) {
    const haze = new Path2D(body);
    for (const { x, y, radius } of billows) {
      haze.moveTo(x + radius + spread, y);
      haze.arc(x, y, radius + spread, 0, TURN);
    }
    context.fillStyle = colour;
    context.fill(haze);
  }
  for (const { x, y } of marks)
    painter.sprite(PROPS.noCloud, x, y + sway(moment, 5, x) * 3, { size: 0.75, alpha: 0.6 });
}
