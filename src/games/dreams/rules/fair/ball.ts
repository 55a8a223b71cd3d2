import { boxAround, distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { nth } from '../../../../sim/lists.ts';
import { lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { Marker } from '../room/room.ts';
import type { DreamState } from '../state.ts';
import { ring, strikes } from './bells.ts';
import type { Ball } from './state.ts';
import { BALL } from './tuning.ts';

export function createBall(markers: Marker[], bell: Marker | undefined): Ball | undefined {
  const [first, ...rest] = [...markers].sort((a, b) => a.x - b.x);
  if (!first || !bell) return undefined;
  const hoops: [Point, ...Point[]] = [first, ...rest];
  if (rest.length === 1) while (hoops.length < BALL.rally) hoops.push(first, ...rest);
  return { x: first.x, y: first.y, section: bell.section, hoops, bell, hits: 0, flight: null };
}

/** The players take turns, and the first seat serves. */
export function seatFor(hit: number): number {
  return hit % 2;
}

export function moveBall(state: DreamState, ball: Ball, events: DreamEvent[]): void {
  if (ball.flight === null) {
    const player = ball.hits < ball.hoops.length && state.players[seatFor(ball.hits)];
    if (!player || !strikes(player, boxAround(ball, BALL.size))) return;
    ball.hits += 1;
    ball.flight = 0;
    happened(events, 'ballBatted', ball, player.seat);
  }

  const [from, to] = [nth(ball.hoops, ball.hits - 1), ball.hoops[ball.hits] ?? ball.bell];
  const length = distance(from, to);
  const along = ++ball.flight / toTicks(Math.max(length / BALL.speed, BALL.leastSeconds));
  ball.x = lerp(from.x, to.x, along);
  ball.y = lerp(from.y, to.y, along) - 4 * along * (1 - along) * length * BALL.arch;
  if (along < 1) return;

  ball.flight = null;
  if (to !== ball.bell) happened(events, 'ballCaught', ball);
  else {
    for (const bell of state.level.fair.bells)
      if (bell.section === ball.section) ring(state, bell, seatFor(ball.hits - 1), events);
  }
}
