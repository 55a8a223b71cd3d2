import { createRecentEvents } from '../../../runtime/canvas/recent-events.ts';
import { distance } from '../../../sim/box.ts';
import type { Point } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { Gate } from '../rules/room/room.ts';
import type { DreamState } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';

/** Anything that moves further than this in a tick has jumped there, and is not drawn on the way. */
const FURTHEST_STEP = 3 * TILE;

/** What the view remembers of the last few seconds, so that drawing needs no state of its own. */
export function createHistory() {
  const tracks = new WeakMap<Point, { from: Point; to: Point }>();
  const recent = createRecentEvents<DreamEvent>();

  function follow(thing: Point): void {
    const track = tracks.get(thing);
    if (!track) {
      tracks.set(thing, { from: { x: thing.x, y: thing.y }, to: { x: thing.x, y: thing.y } });
      return;
    }
    const { from, to } = track;
    from.x = to.x;
    from.y = to.y;
    to.x = thing.x;
    to.y = thing.y;
    if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > FURTHEST_STEP) Object.assign(from, to);
  }

  return {
    record(
      { players, level }: DreamState,
      followers: Point[],
      events: readonly DreamEvent[],
      now: number,
    ): void {
      for (const player of players) {
        follow(player);
        if (player.firefly) follow(player.firefly);
      }
      followers.forEach(follow);
      level.clouds.forEach(follow);
      level.nightmares.forEach(follow);
      level.shots.forEach(follow);
      level.fair.balls.forEach(follow);
      level.woods.bears.forEach(follow);
      level.boss?.paws.forEach(follow);
      recent.note(events, now);
    },

    placeOf(thing: Point, blend: number): Point {
      const from = tracks.get(thing)?.from ?? thing;
      return { x: lerp(from.x, thing.x, blend), y: lerp(from.y, thing.y, blend) };
    },

    since(type: DreamEvent['type'], near: Point | undefined, time: number, seat?: number): number {
      const isOwn = (event: DreamEvent) =>
        seat === undefined || !('seat' in event) || (event.seat ?? seat) === seat;
      const isNear = (event: DreamEvent) => !near || ('at' in event && distance(event.at, near) <= 2 * TILE);
      return recent.since(time, (event) => event.type === type && isNear(event) && isOwn(event));
    },

    sinceGateMoved(gate: Gate, section: number, time: number): number {
      return recent.since(
        time,
        (event) => event.type === 'gateMoved' && event.gate === gate && event.section === section,
      );
    },
  };
}
