import { toTicks, type Point, type Seat } from '../../../../sim/game.ts';
import { createRandom } from '../../../../sim/random.ts';
import { createBoss } from '../boss/boss.ts';
import { createClockwork } from '../clocks/state.ts';
import { rewind } from '../clocks/turn.ts';
import { happened, type DreamEvent } from '../events.ts';
import { createFair } from '../fair/fair.ts';
import { isNightmareKind, KINDS } from '../nightmares/kinds.ts';
import { createNightmare } from '../nightmares/nightmares.ts';
import { careFor } from '../player/care.ts';
import type { DreamState, Level, Progress } from '../state.ts';
import { createPlayers, greet } from '../together/seats.ts';
import { SAFETY_SECONDS } from '../tuning.ts';
import { createWoods, resetWoods } from '../woods/woods.ts';
import { gatesFor } from './mechanisms.ts';
import { hasWon, savedSection, savePlace } from './progress.ts';
import { floorOf, HUB, sectionIn, type Room, type Rooms } from './room.ts';
import { hasRoom, hubDoorTo, isTrial, roomOf } from './world.ts';

// Level management: starting a dream, entering a room, and going back to a checkpoint.

export function createState(
  rooms: Rooms,
  progress: Progress,
  seed: number,
  seats: readonly Seat[] = [{ isGentle: false }],
): DreamState {
  // A save may be older than the rooms.
  if (!hasRoom(rooms, progress.room)) Object.assign(progress, { room: HUB, checkpoint: null });
  if (!isTrial({ rooms }) && roomOf(rooms, progress.room).players > seats.length)
    savePlace({ rooms, progress }, HUB, hubDoorTo(rooms, progress.room)?.section ?? 0);
  const level = createLevel(roomOf(rooms, progress.room), progress);
  const players = createPlayers(level, checkpointOf(level), seats.map(careFor));
  progress.isShared ||= players.length > 1;
  if (level.id === HUB) players.forEach(greet);
  return {
    rooms,
    random: createRandom(seed),
    progress,
    assists: { endlessClouds: false, noDamage: false },
    level,
    players,
    passage: null,
    asking: null,
    freeze: 0,
    isOver: false,
  };
}

function checkpointOf({ room, checkpoint }: Level) {
  return sectionIn(room, checkpoint).checkpoint;
}

function createLevel(room: Room, progress: Progress): Level {
  const { room: id, cracks } = progress;
  const level: Level = {
    id,
    room,
    ticks: 0,
    checkpoint: savedSection(progress, room),
    tries: 0,
    clouds: [],
    heads: [],
    nightmares: [],
    shots: [],
    trains: [],
    boss: null,
    fair: createFair(room),
    clockwork: createClockwork(),
    woods: createWoods(room, savedSection(progress, room)),
    biscuits: {},
    broken: [],
    loose: {},
    gates: [],
    unlocking: 0,
    trail: null,
    nextId: 0,
  };

  const isWon = room.sections.map((section) => hasWon(progress, id, section));
  for (const marker of room.markers) {
    const { kind, section, x, y } = marker;
    if (kind === 'lunafur') level.boss = createBoss(marker, cracks);
    if (isWon[section]) continue;
    if (isNightmareKind(kind))
      level.nightmares.push(
        createNightmare(level, kind, KINDS[kind].flies ? { x, y } : floorOf(marker), section),
      );
  }
  level.gates = room.sections.map((_, section) => gatesFor(level, section));
  return level;
}

/** They start afresh, but for who is playing. */
function placePlayers(state: DreamState, place: Point): void {
  const before = state.players;
  state.players = createPlayers(
    state.level,
    place,
    before.map(({ care }) => care),
  );
  for (const player of state.players) player.idle = before[player.seat]?.idle ?? player.idle;
}

/** Opens the room that the save has gone ahead to. Coming home, he steps out of the door that he went in by. */
export function enterRoom(state: DreamState, events: DreamEvent[]): void {
  const id = state.progress.room;
  const level = createLevel(roomOf(state.rooms, id), state.progress);
  const door = id === HUB ? hubDoorTo(state.rooms, state.level.id) : undefined;
  state.level = level;
  placePlayers(state, door ? floorOf(door) : checkpointOf(level));
  events.push({ type: 'roomEntered', room: id });
}

/** Beaten nightmares stay beaten, and the rest go home. Lunafur starts her pattern again. */
export function returnToCheckpoint(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  rewind(level);
  Object.assign(level, { clouds: [], shots: [], biscuits: {}, heads: [], tries: level.tries + 1 });
  level.nightmares = level.boss
    ? []
    : level.nightmares.map((nightmare) => ({
        ...nightmare,
        ...nightmare.home,
        mode: 'resting',
        ticks: 0,
        lift: 0,
        rise: 0,
      }));
  level.boss &&= createBoss(level.boss, state.progress.cracks, 'waking');
  level.gates = level.room.sections.map((_, section) => gatesFor(level, section));
  resetWoods(level);
  placePlayers(state, checkpointOf(level));
  for (const player of state.players) player.safety = toTicks(SAFETY_SECONDS);
  happened(events, 'returned', state.players[0], null);
}
