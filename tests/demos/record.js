import { readFileSync, writeFileSync } from 'node:fs';
import { readRooms } from '../../src/games/dreams/rooms/index.ts';
import { ROOM_IDS } from '../../src/games/dreams/rooms/list.ts';
import { isRace } from '../../src/games/dreams/rules/room/races.ts';
import { ACTIONS, createTrial } from '../../src/games/dreams/rules/trial.ts';
import { TICKS_PER_SECOND } from '../../src/sim/game.ts';
import { writeRecording } from '../../src/sim/recording-text.ts';
import { follow, FOLLOWERS } from '../bots/followers.js';
import { findCrossing } from './crossing.js';

const TIMES = 'src/games/dreams/races/bot-times.json';
const SEEDS = [1, 2, 3];

const secondsOf = (ticks) => Math.round(ticks / TICKS_PER_SECOND);
const write = (path, data) => writeFileSync(path, `${JSON.stringify(data)}\n`);

function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

/** The median time of the bots that only follow the firefly. */
function gentleTicks(room) {
  const all = Object.values(FOLLOWERS).flatMap((follower) =>
    SEEDS.map((seed) => {
      const state = createTrial(room, [{ isGentle: true }]);
      follow(state, follower(seed));
      return state.isOver ? state.progress.ticks : Infinity;
    }),
  );
  const median = all.toSorted((a, b) => a - b)[all.length >> 1];
  if (median === Infinity) throw new Error(`Most followers never finish "${room.name}".`);
  return median;
}

function recordRoom(rooms, id) {
  const room = rooms[id];
  const demos = {};
  let ticks = 0;
  for (const [index, section] of room.sections.entries()) {
    const { recording, acts, ticks: length, unshown, quickest } = findCrossing(rooms, id, index);
    demos[section.id] = { recording: writeRecording(recording, ACTIONS), acts };
    ticks += quickest;
    const lengths = acts.filter(Boolean).map(({ from, to }) => `, an act of ${secondsOf(to - from)} s`);
    console.log(`${id}, ${section.id}: ${secondsOf(length)} s${lengths.join('')}`);
    for (const { hint } of unshown)
      fail(`The bot cannot do what the ${hint} sign says, so that has no ghost.`);
  }
  write(`src/games/dreams/demos/${id}.json`, demos);
  if (!isRace(rooms, id)) return;
  const times = { ordinary: secondsOf(ticks), gentle: secondsOf(gentleTicks(room)) };
  write(TIMES, { ...JSON.parse(readFileSync(TIMES, 'utf8')), [id]: times });
  console.log(`${id}: ${times.ordinary} s, or ${times.gentle} s in gentle play`);
}

/** Has the bots record afresh the rooms with these ids, or else every room. One that fails does not stop the rest. */
export function recordDemos(ids) {
  const rooms = readRooms();
  const unknown = ids.find((id) => !ROOM_IDS.includes(id));
  if (unknown) throw new Error(`There is no room "${unknown}". The rooms are ${ROOM_IDS.join(', ')}.`);
  for (const id of ids.length > 0 ? ids : ROOM_IDS) {
    try {
      recordRoom(rooms, id);
    } catch (error) {
      fail(error);
    }
  }
}
