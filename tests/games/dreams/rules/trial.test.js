import { expect, it } from 'vitest';
import { parseRoom } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { createTrial, ticksToFinish } from '../../../../src/games/dreams/rules/trial.ts';
import { act, firstHint } from './scene.js';

const ALONE = [{ isGentle: false }];
const roomWith = (row) => parseRoom(`section: A\n${'........\n'.repeat(5)}${row}\n########`, []).room;
const RUN_RIGHT = [[300, { held: ['right'] }]];

it('a trial ends at its way out, and a recording tells how soon', () => {
  const room = roomWith('.C.....E');
  const play = act(createTrial(room, ALONE));
  const ticks = play.until(() => play.state.isOver, 'right');
  expect(play.count('trialEnded')).toBe(1);
  expect(ticksToFinish(room, ALONE, RUN_RIGHT)).toBe(ticks);
  expect(ticksToFinish(room, ALONE, [[300, {}]])).toBeNull();
});

it('running through the way out is enough', () => {
  expect(ticksToFinish(roomWith('.C..E...'), ALONE, RUN_RIGHT)).toBeLessThan(40);
});

it('the way out waits for the room’s key', () => {
  expect(ticksToFinish(roomWith('K..C...E'), ALONE, RUN_RIGHT)).toBeNull();
  expect(ticksToFinish(roomWith('.C.K...E'), ALONE, RUN_RIGHT)).toBeGreaterThan(0);
});

it('a shut way out says what it waits for', () => {
  const play = act(createTrial(roomWith('K..C...E'), ALONE));
  play.wait(60, 'right');
  expect(firstHint(play.state)).toBe('key-first');
});

it('asking to go home is not a finish', () => {
  expect(ticksToFinish(roomWith('.C.....E'), ALONE, [[60, { commands: [{ type: 'goHome' }] }]])).toBeNull();
});

it('a firefly leads to the way out', () => {
  const play = act(createTrial(roomWith('.C.....E'), [{ isGentle: true }]));
  play.wait(90);
  expect(play.pj.firefly.x).toBeGreaterThan(play.pj.x + 80);
});
