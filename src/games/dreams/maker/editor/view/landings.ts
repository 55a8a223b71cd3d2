import { slab } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { createParticles, spread, type Particle } from '../../../../../runtime/canvas/particles.ts';
import { wobble } from '../../../../../runtime/canvas/wobble.ts';
import { boxAround, inset, overlaps, type Box } from '../../../../../sim/box.ts';
import { times } from '../../../../../sim/lists.ts';
import { EFFECTS } from '../../../art/index.ts';
import { TILE } from '../../../rules/tuning.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Change } from '../../edits/cells.ts';
import { symbolAt } from '../../plan/layout.ts';
import type { Cell, Plan } from '../../plan/plan.ts';
import { isThing } from '../../plan/symbols.ts';
import { middleOf } from '../camera.ts';
import { pieceFor } from '../palette.ts';
import type { Piece } from '../piece.ts';
import type { DrawIcon } from './marks.ts';

const SECONDS = { tile: 0.28, thing: 0.5 };
/** More than these at once are not worth their cost. */
const MOST = { tiles: 24, things: 2 };

interface Landing {
  cell: Cell;
  piece: Piece;
  time: number;
}

/** All of a thing's picture, down to its foot. */
function boxOf({ cell, piece }: Landing): Box {
  const { left = 0, right = 0, up = 0 } = piece.body ?? {};
  const box = inset(boxAround(middleOf(cell), TILE), -TILE * 0.4);
  const bottom = piece.stands ? (cell.row + 1) * TILE + 3 : box.bottom;
  return { left: box.left - left * TILE, right: box.right + right * TILE, top: box.top - up * TILE, bottom };
}

function scatter(cell: Cell, picture: string, count: number): Particle[] {
  return times(count, () => ({
    ...middleOf(cell),
    picture,
    speedX: spread(130),
    speedY: spread(90) - 50,
    spin: spread(5),
    life: 0.4,
    scale: [0.9, 0.3],
  }));
}

/** Makes pieces land with a wobble, and leave in a puff. */
export function createLandings() {
  const particles = createParticles();
  let tiles: Landing[] = [];
  let things: Landing[] = [];

  function shake(plan: Plan, cell: Cell, time: number): void {
    const piece = pieceFor(symbolAt(plan, cell));
    if (!piece) return;
    const landing = { cell, piece, time };
    things = [...things.filter((each) => !overlaps(boxOf(each), boxOf(landing))), landing].slice(
      -MOST.things,
    );
  }

  return {
    shake,

    /** What is being dragged leaves no puff at each place that it passes. */
    note(plan: Plan, changes: readonly Change[], time: number, isDragging: boolean): void {
      for (const change of changes.slice(-MOST.tiles)) {
        const piece = pieceFor(change.symbol);
        if (isThing(change.symbol)) shake(plan, change, time);
        if (isDragging) continue;
        if (piece && !isThing(piece.symbol)) tiles.push({ cell: change, piece, time });
        if (piece) particles.add(scatter(change, EFFECTS.spark, 2), time);
        else if (pieceFor(change.was)) particles.add(scatter(change, EFFECTS.puff, 3), time);
      }
    },

    /** Has `draw` draw the room's things, and again, squashed, for each that has just landed. */
    drawThings({ context }: Painter, moment: Moment, draw: (moment: Moment) => void): void {
      const { view, time, isMotionReduced } = moment;
      things = things.filter((each) => !isMotionReduced && time - each.time < SECONDS.thing);
      const trace = (box: Box) => context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
      if (things.length === 0) return draw(moment);

      context.save();
      context.beginPath();
      [view, ...things.map(boxOf)].forEach(trace);
      context.clip('evenodd');
      draw(moment);
      context.restore();
      for (const landing of things) {
        const box = boxOf(landing);
        const { x, y } = middleOf(landing.cell);
        const pivot = landing.piece.stands ? y + TILE / 2 : y;
        const squash = wobble(time - landing.time) * 0.3;
        context.save();
        context.transform(1 + squash, 0, 0, 1 - squash, -x * squash, pivot * squash);
        context.beginPath();
        trace(box);
        context.clip();
        draw({ ...moment, view: box });
        context.restore();
      }
    },

    /** A tile's picture drops into its place, and melts into the ground. */
    drawOver(painter: Painter, { time, isMotionReduced }: Moment, drawIcon: DrawIcon): void {
      tiles = tiles.filter((each) => !isMotionReduced && time - each.time < SECONDS.tile).slice(-MOST.tiles);
      for (const { cell, piece, time: landedAt } of tiles) {
        const left = 1 - Math.max(time - landedAt, 0) / SECONDS.tile;
        const swell = wobble(time - landedAt) * 0.35;
        const place = middleOf(cell);
        painter.context.globalAlpha = left * 0.6;
        slab(painter.context, boxAround(place, TILE * (1.5 - left * 0.4)), 14, '#fff6e6');
        painter.context.globalAlpha = 1;
        drawIcon(piece.picture, place, TILE * 1.15, {
          alpha: left * 2,
          scaleX: 1 + swell,
          scaleY: 1 + swell / 3,
        });
      }
      particles.sweep(isMotionReduced ? Infinity : time);
      particles.draw(painter, time);
    },
  };
}
