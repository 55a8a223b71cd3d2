import { expect, it } from 'vitest';
import { medalsFor, targetsFor } from '../../../../src/games/dreams/races/medals.ts';
import { finishRace, rivalFor } from '../../../../src/games/dreams/races/race.ts';
import { RACES } from '../../../../src/games/dreams/races/save.ts';
import { parseRoom } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { raceAt } from '../../../../src/games/dreams/rules/room/races.ts';
import { ticksToFinish } from '../../../../src/games/dreams/rules/trial.ts';
import { openSave } from '../../../../src/runtime/saves/storage.ts';
import { newDream, progressAt } from '../../../bots/dreamer.js';
import { scene } from '../rules/scene.js';

const [ORDINARY, GENTLE] = [{ isGentle: false }, { isGentle: true }];
const roomWith = (row) => parseRoom(`section: A\n${'........\n'.repeat(5)}${row}\n########`, []).room;
const RACE = { id: 'tower', room: roomWith('.C.....E'), seats: [ORDINARY] };
const [BRONZE, SILVER, GOLD] = targetsFor('tower', [ORDINARY]);
const recording = [[300, { held: ['right'] }]];
const resultOf = (ticks, more) => ({
  ticks,
  recording,
  speed: 1,
  isAssisted: false,
  isReseated: false,
  ...more,
});

it('each medal is harder than the last, and a time that the clock shows as level wins it', () => {
  const medals = [BRONZE + 6, BRONZE + 5, SILVER, GOLD].map((ticks) =>
    medalsFor(ticks, [BRONZE, SILVER, GOLD]),
  );
  expect(medals).toEqual([0, 1, 2, 3]);
});

it('keeps the best time and its ghost, apart for each way of playing', () => {
  const save = openSave(RACES, null);
  finishRace(RACE, resultOf(SILVER), save);
  expect(finishRace(RACE, resultOf(BRONZE), save)).toMatchObject({ medals: 1, before: { ticks: SILVER } });
  finishRace({ ...RACE, seats: [ORDINARY, GENTLE] }, resultOf(GOLD), save);

  expect(save.read()).toMatchObject({
    'tower/ordinary/1': { ticks: SILVER, medals: 2, ghost: { ticks: SILVER } },
    'tower/gentle/2': { ticks: GOLD },
  });
  const rival = rivalFor(RACE, save);
  expect(ticksToFinish(RACE.room, rival.seats, rival.recording)).toBe(
    ticksToFinish(RACE.room, RACE.seats, recording),
  );
});

it.each([
  ['assists', { isAssisted: true }],
  ['speed', { speed: 0.75 }],
  ['seats', { isReseated: true }],
])('keeps nothing of a race that was helped by %s', (help, how) => {
  const save = openSave(RACES, null);
  expect(finishRace(RACE, resultOf(GOLD, how), save).help).toBe(help);
  expect(save.read()).toEqual({});
});

it('drops a ghost that no longer finishes, keeps its time and medals, and takes a slower ghost', () => {
  const save = openSave(RACES, null);
  finishRace(RACE, resultOf(GOLD), save);
  expect(rivalFor({ ...RACE, room: roomWith('.C..#..E') }, save)).toBeUndefined();
  expect(save.read()['tower/ordinary/1']).toEqual({ ticks: GOLD, medals: 3, ghost: null });
  finishRace(RACE, resultOf(BRONZE), save);
  expect(save.read()['tower/ordinary/1']).toMatchObject({ ticks: GOLD, medals: 3, ghost: { ticks: BRONZE } });
});

it('a merge loses nothing, either way round, and an import refuses a time that nobody could make', () => {
  const best = (ticks, medals) => ({ ticks, medals, ghost: null });
  const here = { 'tower/ordinary/1': best(GOLD, 2), 'gone/gentle/1': best(9000, 1) };
  const there = { 'tower/ordinary/1': best(SILVER, 3) };
  const both = { ...here, 'tower/ordinary/1': best(GOLD, 3) };
  expect([RACES.merge(here, there), RACES.merge(there, here)]).toEqual([both, both]);
  expect([both, { 'tower/ordinary/1': best(600, 3) }].map(RACES.isPossible)).toEqual([true, false]);
});

it('a room can be raced once its key is won, or its end is reached', () => {
  const inTower = progressAt('tower', 'sun');
  const offers = [{}, { keys: ['gaps'] }, { keys: ['tower'] }].map((more) =>
    raceAt(newDream({ ...inTower, ...more })),
  );
  expect(offers).toEqual([null, null, 'tower']);

  const play = scene('.C...E.. ########', { sky: 5 });
  expect(raceAt(play.state)).toBeNull();
  play.until(() => play.pj.doorway > 0, 'right');
  play.until(() => play.state.passage);
  expect(raceAt(play.state)).toBe('test');
});
