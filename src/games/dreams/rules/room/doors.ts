import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { DreamState } from '../state.ts';
import { DOOR_SECONDS, PASSAGE_SECONDS } from '../tuning.ts';
import { offerAt } from './offer.ts';
import { isLocked, isUnlocking } from './padlocks.ts';
import { savePlace } from './progress.ts';
import { HUB, type Door, type RoomId } from './room.ts';
import { hubDoorTo } from './world.ts';

/** Standing in a doorway goes through it. */
export function lingerAt(state: DreamState, door: Door | undefined, events: DreamEvent[]): void {
  const { player } = state;
  if (!door) player.doorway = 0;
  if (!door || player.doorway < 0 || !player.footing || state.passage) return;
  if (isUnlocking(state, door) || ++player.doorway !== toTicks(DOOR_SECONDS)) return;

  if (isLocked(state, door)) happened(events, 'doorLocked', door);
  else if (door.leadsTo === HUB) goHome(state, events);
  else if (hasChoice(state, door.leadsTo)) {
    state.asking = door.leadsTo;
    happened(events, 'doorAsked', door);
  } else setOff(state, door.leadsTo, 0, events);
}

function hasChoice(state: DreamState, to: RoomId): boolean {
  return offerAt(state, to).stops.filter(({ isReached }) => isReached).length > 1;
}

/** Answers the door with one of the lamps that it offers. */
export function goIn(state: DreamState, section: number, events: DreamEvent[]): void {
  const { asking } = state;
  if (asking && offerAt(state, asking).stops[section]?.isReached) setOff(state, asking, section, events);
}

export function goHome(state: DreamState, events: DreamEvent[]): void {
  setOff(state, HUB, homeSection(state), events);
}

/** The section of the hub that has the door to this room. */
export function homeSection({ rooms, level }: DreamState): number {
  return hubDoorTo(rooms, level.id)?.section ?? 0;
}

/** The save goes ahead of him, so that a reload during the fade opens where he was going. */
function setOff(state: DreamState, to: RoomId, section: number, events: DreamEvent[]): void {
  savePlace(state, to, section);
  state.asking = null;
  state.passage = { to, ticksLeft: toTicks(PASSAGE_SECONDS) };
  happened(events, 'doorEntered', state.player);
}
