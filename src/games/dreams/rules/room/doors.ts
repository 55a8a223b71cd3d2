import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { nextDoor } from '../firefly/goal.ts';
import type { DreamState, Player } from '../state.ts';
import { gatherAt, isOnDoorstep } from '../together/doorway.ts';
import { DOOR_SECONDS, PASSAGE_SECONDS } from '../tuning.ts';
import { finish } from './ending.ts';
import { offerAt } from './offer.ts';
import { isLocked, isUnlocking, needsMorePlayers } from './padlocks.ts';
import { saveEnd, savePlace } from './progress.ts';
import { HUB, type Door, type Marker, type RoomId } from './room.ts';
import { hubDoorTo, isTrial } from './world.ts';

export function isLedTo(state: DreamState, player: Player, door: Door): boolean {
  return player.firefly !== null && door === nextDoor(state) && !isLocked(state, door);
}

/** The door that one who is led has touched, and is still hopping about by while he waits for his partner. */
export function doorAwaited(state: DreamState, player: Player): Door | undefined {
  const door = player.calling && player.firefly ? nextDoor(state) : undefined;
  return door && isOnDoorstep(player, door) ? door : undefined;
}

/** Standing in a doorway goes through it. A touch is enough where his firefly has led him, and at a trial's way out. */
export function lingerAt(
  state: DreamState,
  player: Player,
  door: Door | undefined,
  events: DreamEvent[],
): void {
  if (!door) Object.assign(player, { doorway: 0, calling: null });
  if (
    !door ||
    player.doorway < 0 ||
    state.isOver ||
    state.passage ||
    state.asking ||
    isUnlocking(state, door)
  )
    return;
  const isLed = isLedTo(state, player, door);
  const isFinishLine = isTrial(state) && !isLocked(state, door);
  const isAsking =
    isLed || isFinishLine || player.calling || (player.footing && ++player.doorway === toTicks(DOOR_SECONDS));
  if (!isAsking) return;

  if (isLocked(state, door)) happened(events, 'doorLocked', door, player.seat);
  else if (gatherAt(state, player, door, isLed, events)) goThrough(state, door, events);
}

/** The Dream Maker is no room, so to the rules its door leads to the nearest lamp, where the dream will go on. */
export function lingerAtMaker(state: DreamState, player: Player, door: Marker, events: DreamEvent[]): void {
  if (isTrial(state) || state.passage || player.doorway < 0 || !player.footing) return;
  if (++player.doorway < toTicks(DOOR_SECONDS)) return;
  setOff(state, state.level.id, door.section, events);
  events.push({ type: 'makerEntered' });
}

function goThrough(state: DreamState, door: Door, events: DreamEvent[]): void {
  for (const player of state.players)
    Object.assign(player, { calling: null, doorway: Math.max(player.doorway, toTicks(DOOR_SECONDS)) });
  if (door.leadsTo === HUB) saveEnd(state, door);
  if (isTrial(state)) finish(state, events);
  else if (door.leadsTo === HUB) goHome(state, events);
  else if (state.players[0].care.findsLamps)
    setOff(state, door.leadsTo, lampFor(state, door.leadsTo), events);
  else if (hasChoice(state, door.leadsTo)) {
    state.asking = door.leadsTo;
    happened(events, 'doorAsked', door);
  } else setOff(state, door.leadsTo, 0, events);
}

/** Until the ending it is the furthest, so that a room entered by mistake is soon left. A room for two is played for its own sake. */
function lampFor(state: DreamState, to: RoomId): number {
  const { room, stops, suggested } = offerAt(state, to);
  return state.progress.isFinished || room.players > 1
    ? suggested
    : stops.findLastIndex(({ isReached }) => isReached);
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
  if (!isTrial(state)) setOff(state, HUB, hubDoorTo(state.rooms, state.level.id)?.section ?? 0, events);
}

/** One whose partner leaves a room for two goes back to its door, which remembers the lamps that they reached. */
export function turnAway(state: DreamState, events: DreamEvent[]): void {
  if (state.asking && needsMorePlayers(state, state.asking)) state.asking = null;
  if (needsMorePlayers(state, state.level.id) && state.passage?.to !== HUB) goHome(state, events);
}

/** The save goes ahead of him, so that a reload during the fade opens where he was going. */
function setOff(state: DreamState, to: RoomId, section: number, events: DreamEvent[]): void {
  savePlace(state, to, section);
  state.asking = null;
  state.passage = { to, ticksLeft: toTicks(PASSAGE_SECONDS) };
  happened(events, 'doorEntered', state.players[0], null);
}
