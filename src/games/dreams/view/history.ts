import { distance } from '../../../sim/box.ts';
import type { Point } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { DreamState } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';

const REMEMBER_SECONDS = 6;
const LONG_AGO = 1000;
/** Anything that moves further than this in a tick has jumped there, and is not drawn on the way. */
const FURTHEST_STEP = 3 * TILE;

/** What the view remembers of the last few seconds, so that drawing needs no state of its own. */
export function createHistory() {
  const tracks = new WeakMap<Point, { from: Point; to: Point }>();
  let recent: { event: DreamEvent; time: number }[] = [];

  return {
    record(
      { player, camera, level }: DreamState,
      followers: Point[],
      events: readonly DreamEvent[],
      now: number,
    ): void {
      for (const thing of [
        player,
        camera,
        ...followers,
        ...level.clouds,
        ...level.enemies,
        ...level.shots,
        ...(level.boss?.paws ?? []),
      ]) {
        const to = { x: thing.x, y: thing.y };
        const from = tracks.get(thing)?.to ?? to;
        tracks.set(thing, { from: distance(from, to) > FURTHEST_STEP ? to : from, to });
      }
      if (events.length === 0) return;
      recent = [
        ...recent.filter(({ time }) => now - time < REMEMBER_SECONDS),
        ...events.map((event) => ({ event, time: now })),
      ];
    },

    placeOf(thing: Point, blend: number): Point {
      const from = tracks.get(thing)?.from ?? thing;
      return { x: lerp(from.x, thing.x, blend), y: lerp(from.y, thing.y, blend) };
    },

    since(type: DreamEvent['type'], near: Point | undefined, time: number): number {
      const last = recent.findLast(
        ({ event }) =>
          event.type === type && (!near || ('at' in event && distance(event.at, near) <= 2 * TILE)),
      );
      return last ? Math.max(time - last.time, 0) : LONG_AGO;
    },
  };
}
