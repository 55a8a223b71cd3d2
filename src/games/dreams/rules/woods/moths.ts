import { boxAround, distance, overlaps } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { clamp, lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import { bodyBox } from '../player/collision.ts';
import { isHitBy } from '../player/pillow.ts';
import type { Marker, Room } from '../room/room.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { leadersOf } from '../together/partners.ts';
import { MOTH } from './tuning.ts';

/** A moth is known by its place in this list. */
export const mothsIn = cached((room: Room) => room.markers.filter(({ kind }) => kind === 'moth'));

export interface Flight extends Point {
  /** Seconds for which its lantern will go on shining. */
  shining: number;
  /** Back where it sleeps, or never gone from there. */
  isHome: boolean;
}

/** A woken moth carries its lantern along its track, rests, and flies home dark. `ticks` may fall between ticks. */
export function flightOf({ woods }: Level, moth: Marker, index: number, ticks: number): Flight {
  const woken = woods.moths[index] ?? null;
  if (woken === null) return { x: moth.x, y: moth.y, shining: 0, isHome: true };
  const to = moth.to ?? moth;
  const length = distance(moth, to);
  const flown = (ticks - woken) * TICK_SECONDS - MOTH.stirSeconds;
  const speed = to.x === moth.x ? MOTH.speed.upright : MOTH.speed.across;
  const left = length / speed + MOTH.restSeconds - flown;
  const along = left > 0 ? flown * speed : length + left * MOTH.homewardSpeed;
  const share = length > 0 ? clamp(along / length, 0, 1) : 0;
  return {
    x: lerp(moth.x, to.x, share),
    y: lerp(moth.y, to.y, share),
    shining: Math.max(left, 0),
    isHome: length === 0 || (left <= 0 && share === 0),
  };
}

function isTouching(player: Player, moth: Marker): boolean {
  const box = boxAround(moth, MOTH.reach);
  return overlaps(box, bodyBox(player)) || isHitBy(player, box);
}

/** A touch or the pillow wakes one that is at home. One with no track shines on for as long as it is touched. */
export function wakeMoths(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  const leaders = leadersOf(state);
  mothsIn(level.room).forEach((moth, index) => {
    const waker = leaders.find((player) => isTouching(player, moth));
    if (!waker && level.woods.moths[index] === null) return;
    const { isHome, shining } = flightOf(level, moth, index, level.ticks);
    if (!isHome || (!waker && shining > 0)) return;
    level.woods.moths[index] = waker ? level.ticks : null;
    if (waker && shining === 0) happened(events, 'mothWoken', moth, waker.seat);
  });
}
