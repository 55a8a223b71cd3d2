import { boxAround, distance, overlaps } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { strike } from '../nightmares/nightmares.ts';
import { bodyBox } from '../player/collision.ts';
import { isHitBy } from '../player/pillow.ts';
import { sectionIn, type Marker, type Room } from '../room/room.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { leadersOf, sectionOf } from '../together/partners.ts';
import { canTurn, isTurned } from './mirror.ts';
import { GREAT_BELL } from './tuning.ts';
import { beginTurn } from './turn.ts';

// In a section with a great bell the clock strikes, and each stroke turns the room, until the bell is rung.

const bellsIn = cached(({ markers }: Room) => markers.filter(({ kind }) => kind === 'greatBell'));

/** The great bell of a section, until it is rung. Of several, any will do. */
export function bellToRing({ room, clockwork }: Level, section: number): Marker | undefined {
  return clockwork.rung.includes(section)
    ? undefined
    : bellsIn(room).find((bell) => bell.section === section);
}

/** It keeps time with the slowest runner. */
export function ticksPerStroke({ players }: DreamState): number {
  return toTicks(GREAT_BELL.strokeSeconds / Math.min(...players.map(({ care }) => care.pace)));
}

export function strikeClock(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  const { clockwork, room, checkpoint } = level;
  const leaders = leadersOf(state);
  const lamp = sectionIn(room, checkpoint).checkpoint;
  const hasSetOut = (player: Player) =>
    sectionOf(level, player) === checkpoint && distance(player, lamp) > GREAT_BELL.lampRange;
  const runner = canTurn(room) && bellToRing(level, checkpoint) && leaders.find(hasSetOut);
  if (!runner) {
    clockwork.striking = null;
    return;
  }
  if (!clockwork.striking) happened(events, 'cuckooWoke', runner, null);
  const { strokes, ticks } = (clockwork.striking ??= { strokes: 0, ticks: 0 });
  const isWaiting = leaders.every(({ bubble, idle }) => bubble || idle > toTicks(GREAT_BELL.idleSeconds));
  if (isWaiting || clockwork.turning > 0) return;

  const ticksLeft = ticksPerStroke(state) - ticks - 1;
  clockwork.striking = { strokes: ticksLeft > 0 ? strokes : strokes + 1, ticks: ticks + 1 };
  if (GREAT_BELL.callSeconds.some((seconds) => toTicks(seconds) === ticksLeft))
    happened(events, 'cuckooCalled', runner, null);
  if (ticksLeft > 0) return;
  happened(events, 'clockStruck', runner, null);
  beginTurn(state, runner, null, events);
}

/** A touch or the pillow rings it. Morning rights the room, and no nightmare of the section outlasts it. */
export function ringGreatBells(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  const { clockwork } = level;
  for (const bell of bellsIn(level.room)) {
    if (clockwork.turning > 0 || clockwork.rung.includes(bell.section)) continue;
    const box = boxAround(bell, GREAT_BELL.size);
    const ringer = state.players.find(
      (player) => !player.bubble && (overlaps(bodyBox(player), box) || isHitBy(player, box)),
    );
    if (!ringer) continue;
    if (clockwork.rung.length === 0) clockwork.dawnAt = level.ticks;
    clockwork.rung = [...clockwork.rung, bell.section];
    happened(events, 'dawnBroke', bell, ringer.seat);
    for (const nightmare of level.nightmares)
      if (nightmare.section === bell.section) strike(state, nightmare, ringer, nightmare.health, events);
    if (isTurned(level.room)) beginTurn(state, bell, ringer, events);
  }
}
