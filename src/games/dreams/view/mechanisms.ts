import { ink, line } from '../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { boxAround, inset, overlaps, type Box } from '../../../sim/box.ts';
import type { Point } from '../../../sim/game.ts';
import { THINGS } from '../art/things/index.ts';
import { bedAt } from '../rules/room/beds.ts';
import { nearby } from '../rules/room/nearby.ts';
import type { Marker } from '../rules/room/room.ts';
import { BED, TILE } from '../rules/tuning.ts';
import { isNear, type Moment } from './moment.ts';
import { drawCurrents, drawDraught } from './things/air.ts';
import { drawBelt, drawBiscuit, drawMattress, drawToyBlock } from './things/floors.ts';
import { drawGate, gatesIn } from './things/gates.ts';
import { drawHookThreads } from './things/hooks.ts';
import { sway } from './things/motion.ts';
import { eachTileIn, stretchesIn } from './things/tiles.ts';
import { drawTrains } from './things/train.ts';

/** How far from its tiles a mechanism may draw. */
const REACH = 2 * TILE;

const mechanismsNear = nearby((room, area) => {
  const blocks: (Box & { draw: typeof drawBiscuit; column: number; row: number })[] = [];
  eachTileIn(room, area, (tile, column, row) => {
    if (tile !== 'biscuit' && tile !== 'toyBlock') return;
    const box = boxAround({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }, TILE);
    blocks.push({ ...box, draw: tile === 'biscuit' ? drawBiscuit : drawToyBlock, column, row });
  });
  return {
    floors: stretchesIn(room, area, { mattress: 'across', beltLeft: 'across', beltRight: 'across' }),
    blocks,
    gates: gatesIn(room, area),
    beds: room.markers.filter(
      (marker) => marker.kind === 'bed' && marker.to && overlaps(area, sweepOf(marker, marker.to)),
    ),
  };
});

/** Everywhere that a bed and its wings can be. */
function sweepOf(from: Point, to: Point): Box {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return inset(boxAround(middle, Math.abs(to.x - from.x), Math.abs(to.y - from.y)), -BED.width - TILE);
}

/** Everything in a room that moves, pushes or gives way. It goes in front of terrain and behind characters. */
export function drawMechanisms(painter: Painter, moment: Moment): void {
  const { floors, blocks, gates, beds } = mechanismsNear(moment.state.level.room, moment.view);
  painter.context.save();
  drawCurrents(painter, moment);
  drawDraught(painter, moment);
  drawHookThreads(painter, moment);
  for (const bed of beds) drawBedTrack(painter, bed, bed.to ?? bed);
  for (const stretch of floors) {
    if (isNear(moment, stretch, REACH))
      (stretch.tile === 'mattress' ? drawMattress : drawBelt)(painter, moment, stretch);
  }
  for (const block of blocks)
    if (isNear(moment, block, REACH)) block.draw(painter, moment, block.column, block.row);
  for (const stretch of gates) if (isNear(moment, stretch, REACH)) drawGate(painter, moment, stretch);
  drawTrains(painter, moment);
  for (const bed of beds) drawBed(painter, moment, bed);
  painter.context.restore();
}

function drawBedTrack(painter: Painter, from: Point, to: Point): void {
  line(painter.context, from, to);
  ink(painter.context, '#fff3d877', 4, [0, 14]);
  for (const { x, y } of [from, to]) painter.sprite(THINGS.spark, x, y, { size: 0.6, alpha: 0.7 });
}

export function drawBed(painter: Painter, moment: Moment, bed: Marker): void {
  const { x, y } = bedAt(bed, moment.levelTicks);
  const flap = 0.25 + sway(moment, 0.7, bed.x) * 0.45;
  for (const side of [-1, 1])
    painter.sprite(THINGS.wing, x + (side * BED.width) / 2, y + 20, {
      scaleX: side,
      scaleY: 1,
      angle: side * flap,
    });
  painter.sprite(THINGS.bed, x, y);
}
