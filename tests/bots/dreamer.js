import { readFileSync } from 'node:fs';
import { ROOM_IDS } from '../../src/games/dreams/rooms/list.ts';
import { isHooked } from '../../src/games/dreams/rules/player/clouds.ts';
import { parseRooms } from '../../src/games/dreams/rules/room-text/parse-room.ts';
import { hasFound, isFind } from '../../src/games/dreams/rules/room/finds.ts';
import { createState } from '../../src/games/dreams/rules/room/level.ts';
import { offerAt } from '../../src/games/dreams/rules/room/offer.ts';
import { newProgress } from '../../src/games/dreams/rules/room/progress.ts';
import { savedId } from '../../src/games/dreams/rules/room/progress.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distance } from '../../src/sim/box.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { inputsWith } from './dream-moves.js';
import { distanceTo, findWay } from './dream-search.js';
import { workLeft } from './fighting.js';
import { beatLunafur } from './lunafur.js';
import { slowMovesFrom } from './slow-pillow.js';

/** From the disk, as browser tests import the bots too, and have no Vite to do it. */
export const TEXTS = Object.fromEntries(
  ROOM_IDS.map((id) => [id, readFileSync(`src/games/dreams/rooms/${id}.txt`, 'utf8')]),
);
const ROOMS = parseRooms(TEXTS);

export const readRoom = (id) => ROOMS[id];
/** As many ordinary seats as a room needs. */
export const seatsFor = (id) => Array.from({ length: ROOMS[id].players }, () => ({ isGentle: false }));
export const doorTo = (room, id) => room.markers.find(({ leadsTo }) => leadsTo === id);

export function newDream(progress = {}, seed = 1, seats) {
  const unknown = Object.keys(progress).find((field) => !(field in newProgress()));
  if (unknown) throw new Error(`Progress has no "${unknown}". To begin at a section, use progressAt.`);
  return createState(ROOMS, { ...newProgress(), ...progress }, seed, seats);
}

/** The progress of one who has played a room as far as the section with this id. */
export function progressAt(room, id) {
  const { sections } = readRoom(room);
  const index = sections.findIndex((section) => section.id === id);
  if (index < 0) throw new Error(`The ${room} room has no section "${id}".`);
  const reached = sections.slice(0, index + 1).map((section) => savedId(room, section));
  return { room, checkpoint: reached.at(-1), reached, won: reached.slice(0, -1) };
}

/** A player of the real game: it plans on copies, and changes `state` only by playing inputs through `step`. */
export function createDreamer(state, partner, tries) {
  const inputs = [];
  const events = [];

  function play(list) {
    for (const input of list) events.push(...step(state, inputsWith(state, input, partner)));
    inputs.push(...list);
  }

  function waitWhile(condition) {
    while (condition()) play([NO_INPUT]);
  }

  function pursue(name, target, isReached, rest) {
    const away = distanceTo(state.level.room, target);
    const goal = {
      name,
      isReached,
      distance: ({ players: [player] }) => away(player),
      distanceOnward: () => 0,
      ...rest,
    };
    play(findWay(state, goal, { partner, tries }));
  }

  /** Gets a thing, and then heads for `onward` until there is ground to stand on. */
  function fetch(name, marker, isReached, onward) {
    const away = distanceTo(state.level.room, onward);
    pursue(name, marker, isReached, {
      mustNotBeMissed: true,
      distanceOnward: ({ players: [player] }) => away(player),
    });
  }

  function beat({ id, home, kind }) {
    const away = distanceTo(state.level.room, { x: home.x, y: home.y - 1 });
    const find = ({ level }) => level.nightmares.find((nightmare) => nightmare.id === id);
    pursue(`beat a ${kind}`, home, (now) => !find(now), {
      distance: (now) => Math.max(away(now.players[0]) - 4 * TILE, 0) + workLeft(now.players[0], find(now)),
      movesFrom: slowMovesFrom,
    });
  }

  /** Stands in a doorway until the door lets him in, or asks where to begin. */
  function knock(door) {
    const marker = doorTo(state.level.room, door);
    const away = distanceTo(state.level.room, marker);
    pursue(`the door to ${door}`, marker, ({ passage, asking }) => (asking ?? passage?.to) === door, {
      distance: ({ players: [player] }) =>
        away(player) + (player.doorway < 0 ? 200 : 0) - 2 * (player.calling?.ticks ?? 0),
    });
  }

  /** If the door asks, he begins at `section`, or else where it suggests. */
  function enter(door, section = offerAt(state, door).suggested) {
    knock(door);
    if (state.asking) play([{ ...NO_INPUT, commands: [{ type: 'goIn', section }] }]);
    waitWhile(() => state.passage);
  }

  /** One waypoint: `[column, row]` to stand at, or `star`, `moon`, `feather 2`, `friend`, `hook 0`, `fight` or `key`; or what makes a goal. */
  function visit(waypoint, index) {
    const { level } = state;
    const section = level.room.sections[index];
    const next = level.room.sections[index + 1]?.checkpoint ?? section.checkpoint;
    const onward = { x: next.x, y: next.y - 1 };
    if (typeof waypoint === 'function') {
      play(findWay(state, waypoint(state, index), { partner, tries }));
      return;
    }
    if (Array.isArray(waypoint)) {
      const place = {
        x: section.left + (waypoint[0] + 0.5) * TILE,
        y: section.top + (waypoint[1] + 0.5) * TILE,
      };
      fetch(
        `the waypoint ${waypoint.join()}`,
        place,
        ({ players: [player] }) => distance({ x: player.x, y: player.y - TILE / 2 }, place) < 1.5 * TILE,
        onward,
      );
      return;
    }

    const [kind, number = 0] = waypoint.split(' ');
    const marker = level.room.markers.filter((each) => each.kind === kind && each.section === index)[number];
    if (!marker && kind !== 'fight') throw new Error(`"${section.id}" has no ${waypoint}.`);
    if (marker && isFind(marker))
      fetch(waypoint, marker, ({ progress }) => hasFound(progress, level.id, marker), onward);
    else if (kind === 'key')
      fetch(waypoint, marker, ({ progress }) => progress.keys.includes(level.id), marker);
    else if (kind === 'hook') fetch(waypoint, marker, (now) => isHooked(now.level, marker), marker);
    else {
      const left = () => level.nightmares.filter((nightmare) => nightmare.section === index);
      // `fight 1` is only the nearest.
      const spared = number > 0 ? left().length - number : 0;
      while (left().length > spared)
        beat(left().toSorted((a, b) => distance(a, state.players[0]) - distance(b, state.players[0]))[0]);
    }
  }

  /** Plays one section: its waypoints, then on to the next checkpoint. */
  function cross(index, route) {
    const { sections } = state.level.room;
    for (const waypoint of route[sections[index].id] ?? []) visit(waypoint, index);
    const next = sections[index + 1];
    if (!next) return;
    pursue(
      `the checkpoint of "${next.id}"`,
      { x: next.checkpoint.x, y: next.checkpoint.y - 1 },
      ({ level }) => level.checkpoint > index,
    );
  }

  return {
    inputs,
    events,
    pursue,
    cross,
    knock,
    enter,
    waitWhile,
    visit,
    /** `route` gives the waypoints of each section, by its id. */
    crossRoom(route = {}) {
      for (let index = state.level.checkpoint; index < state.level.room.sections.length; index++)
        cross(index, route);
    },
    beatLunafur: (style) => beatLunafur({ state, pursue, waitWhile }, style),
  };
}
