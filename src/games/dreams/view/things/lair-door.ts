import { ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { ease, lerp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { THINGS } from '../../art/things/index.ts';
import { keysHeld } from '../../rules/room/progress.ts';
import { floorOf, type Door } from '../../rules/room/room.ts';
import { keyRoomsIn } from '../../rules/room/world.ts';
import { nearestTo } from '../../rules/together/partners.ts';
import { UNLOCK_SECONDS } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { boing, sway } from './motion.ts';

/** A key spends this share of the unlocking in flight, and the rest turning. */
const FLIGHT = 0.6;
const SPARKS = 7;

export function drawLairDoor(painter: Painter, moment: Moment, door: Door, welcome: number): void {
  const { context } = painter;
  const { progress, level, rooms } = moment.state;
  const { x, y } = floorOf(door);
  const padlocks = door.needsKeys ? keyRoomsIn(rooms).length : 0;
  const turned = Math.min(progress.padlocks, keysHeld(moment.state));
  const newest = turned - 1;
  const refused = moment.since('doorLocked', door);
  const sprung = Math.min(moment.since('padlockOpened'), moment.since('lairOpened'));
  const opened = turned < padlocks ? 0 : ease(sprung, 0.1, 0.6);
  /** From -1 for the leftmost padlock to 1 for the rightmost. */
  const sideOf = (index: number) => (padlocks > 1 ? (2 * index) / (padlocks - 1) - 1 : 0);
  const keyhole = (index: number) => ({ x: x + sideOf(index) * 39, y: y - 86 });

  painter.sprite(THINGS.halo, x, y - 90, { size: 3, alpha: opened });
  painter.sprite(THINGS.doorCrystals, x + boing(moment, refused) * 2, y + 2, { pivot: 1 });
  painter.sprite(THINGS.lairLight, x, y + 2, { pivot: 1, alpha: opened });
  painter.sprite(THINGS.halo, x, y - 50, { size: 2, alpha: opened * (0.2 + welcome) });
  if (opened < 1) {
    context.globalAlpha = 1 - opened;
    context.beginPath();
    context.moveTo(x - 62, y - 126);
    context.quadraticCurveTo(x, y - 96 + opened * 200, x + 62, y - 126);
    ink(context, PLUM, 10);
    ink(context, '#d9ccf7', 6, [5, 7]);
    context.globalAlpha = 1;
  }

  for (let index = 0; index < padlocks; index++) {
    const side = sideOf(index);
    const isOpen = index <= newest;
    const spring = index === newest ? boing(moment, sprung) : 0;
    // With the chain gone, they hang round the arch and leave the way clear.
    const lockX = x + side * lerp(39, 58, opened);
    const lockY = y - lerp(lerp(110, 138, opened), 116, side * side);
    if (isOpen) painter.sprite(THINGS.halo, lockX, lockY + 26, { size: 0.8, alpha: 1 - opened });
    painter.sprite(isOpen ? THINGS.padlockOpen : THINGS.padlock, lockX, lockY - spring * 20, {
      pivot: 0.2,
      scaleX: 1 + spring * 0.5,
      angle: isOpen ? -0.16 + sway(moment, 3, index) * 0.05 : boing(moment, refused - index * 0.04) * 0.7,
    });
  }
  if (!door.needsKeys) return;
  if (level.unlocking > 0)
    drawKey(painter, moment, keyhole(newest + 1), level.unlocking / toTicks(UNLOCK_SECONDS));
  if (sprung < 1 && !moment.isMotionReduced) drawSparks(painter, keyhole(newest), sprung);
}

/** It arcs from P.J. to its padlock as `done` goes from 0 to 1, and turns there. */
function drawKey(painter: Painter, moment: Moment, to: Point, done: number): void {
  const flown = moment.isMotionReduced ? 1 : ease(done, 0, FLIGHT);
  const from = moment.placeOf(nearestTo(moment.state, to));
  const x = lerp(from.x, to.x, flown);
  const y = lerp(from.y - 50, to.y, flown) - Math.sin((flown * FULL_CIRCLE) / 2) * 70;
  painter.sprite(THINGS.halo, x, y);
  painter.sprite(THINGS.key, x, y, { angle: (ease(done, FLIGHT, 1) * FULL_CIRCLE) / 2 });
}

function drawSparks(painter: Painter, { x, y }: Point, sprung: number): void {
  const reach = Math.sqrt(sprung) * 90;
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark / SPARKS) * FULL_CIRCLE;
    painter.sprite(THINGS.spark, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, {
      scaleX: 1 - sprung,
    });
  }
}
