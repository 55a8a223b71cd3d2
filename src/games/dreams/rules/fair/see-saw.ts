import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { sum } from '../../../../sim/lists.ts';
import { approach } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import { bodyBox, isBlocked } from '../player/collision.ts';
import { launch } from '../player/player.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { GRAVITY } from '../tuning.ts';
import { isOver, plankAt } from './plank.ts';
import type { SeeSaw } from './state.ts';
import { SEE_SAW } from './tuning.ts';

/** Slower than any jump comes down, and faster than a step off a head. */
const STAMP_SPEED = 100;

const sideOf = (seeSaw: SeeSaw, { x }: Point) => (x < seeSaw.x ? -1 : 1);

/** A landing on one end flings whoever is on the other, who comes down and flings him in turn. */
export function rockSeeSaw({ level, players }: DreamState, seeSaw: SeeSaw, events: DreamEvent[]): void {
  const riders = players.filter((player) => isRiding(seeSaw, player));
  if (seeSaw.stamp && --seeSaw.stamp.ticksLeft === 0) seeSaw.stamp = null;
  for (const rider of riders) {
    const hasStamped = events.some(
      (event) => event.type === 'landed' && event.seat === rider.seat && event.speed > STAMP_SPEED,
    );
    if (!hasStamped || isDueToFly(seeSaw, rider)) continue;
    seeSaw.stamp = {
      seat: rider.seat,
      side: sideOf(seeSaw, rider),
      ticksLeft: toTicks(SEE_SAW.stampSeconds),
    };
  }

  const weight = sum(riders.map((rider) => sideOf(seeSaw, rider)));
  if (seeSaw.stamp) seeSaw.tilt = approach(seeSaw.tilt, seeSaw.stamp.side, SEE_SAW.slam * TICK_SECONDS);
  else if (riders.length > 0)
    seeSaw.tilt = approach(seeSaw.tilt, Math.sign(weight), SEE_SAW.lean * TICK_SECONDS);

  for (const rider of riders) {
    seat(level, seeSaw, rider);
    // Not until her end is the higher one.
    if (!isDueToFly(seeSaw, rider) || seeSaw.tilt * sideOf(seeSaw, rider) > 0) continue;
    launch(rider, Math.sqrt(2 * GRAVITY * (SEE_SAW.flingHeight - (seeSaw.y - rider.y))));
    seeSaw.stamp = null;
    happened(events, 'flung', rider);
  }
}

function isDueToFly(seeSaw: SeeSaw, rider: Player): boolean {
  const { stamp } = seeSaw;
  return stamp !== null && stamp.seat !== rider.seat && stamp.side !== sideOf(seeSaw, rider);
}

/** One who has just been on it, and has not jumped, is still on it as it slopes away under him. */
function isRiding(seeSaw: SeeSaw, player: Player): boolean {
  const { footing, coyote, bubble, x, y } = player;
  const isAboard = footing ? footing.on === 'seeSaw' : coyote > 0;
  return isAboard && !bubble && isOver(seeSaw, player) && Math.abs(plankAt(seeSaw, x).y - y) <= SEE_SAW.grip;
}

function seat(level: Level, seeSaw: SeeSaw, rider: Player): void {
  const { y } = plankAt(seeSaw, rider.x);
  if (!isBlocked(level, bodyBox({ x: rider.x, y })))
    Object.assign(rider, { y, speedY: 0, footing: { on: 'seeSaw' } });
}
