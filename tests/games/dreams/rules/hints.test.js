import { expect, it } from 'vitest';
import { piecesLeft } from '../../../../src/games/dreams/rules/boss/ring.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { newDream, progressAt } from '../../../bots/dreamer.js';
import { firstHint } from './scene.js';

const ALL_KEYS = ['gaps', 'tower', 'fight'];

function play(state, ticks, input = () => ({})) {
  for (let tick = 0; tick < ticks; tick++) step(state, [{ ...NO_INPUT, ...input(tick) }]);
}

it('points to Lunafur’s door only once all three keys are won', () => {
  const inHall = (keys) => newDream({ ...progressAt('hub', 'doors'), keys });
  expect(firstHint(inHall(ALL_KEYS.slice(1)))).not.toBe('climb');
  expect(firstHint(inHall(ALL_KEYS))).toBe('climb');
});

it('stops pointing to her door after the ending', () => {
  const ending = newDream({ room: 'lair', keys: ALL_KEYS, cracks: 3 });
  while (!ending.isOver) play(ending, 1);
  const after = newDream(ending.progress);
  expect(after.players[0]).toMatchObject(after.level.room.sections.at(-1).checkpoint);
  expect(firstHint(after)).toBeNull();
});

it('explains a gate that he pushes against with nightmares left', () => {
  const state = newDream({ room: 'fight' });
  state.assists.noDamage = true;
  const heard = new Set();
  play(state, 900, (tick) => {
    heard.add(firstHint(state));
    return { held: ['right', 'jump'], pressed: tick % 50 === 0 ? ['jump'] : [] };
  });
  expect(heard).toContain('gate');
});

it('teaches the paw and the sweep, as her ring wears away piece by piece', () => {
  const state = newDream({ room: 'lair', keys: ALL_KEYS });
  state.assists.noDamage = true;
  const [heard, shields] = [new Set(), new Set()];
  while (state.level.boss.mask !== 'open') {
    play(state, 1);
    heard.add(firstHint(state));
    shields.add(piecesLeft(state));
  }
  expect([...heard]).toEqual([null, 'dodge', 'paw', 'sweep', 'mask']);
  expect([...shields]).toEqual([6, 5, 4, 3, 2, 1, 0]);
});

it('a cloud made at the top of a jump from the edge of Cloud Sailing rides the wind', () => {
  const state = newDream(progressAt('gaps', 'sailing'));
  play(state, 36, () => ({ held: ['right'] }));
  play(state, 22, (tick) => ({ held: ['right', 'jump'], pressed: tick === 0 ? ['jump'] : [] }));
  play(state, 1, () => ({ pressed: ['jump'] }));
  const [cloud] = state.level.clouds;
  const from = cloud.x;
  play(state, 60);
  expect(cloud.x - from).toBeGreaterThan(100);
});
