import { expect, it } from 'vitest';
import { createState } from '../../src/games/farm/rules/state.ts';
import { garden, send } from './farm-bots.js';
import { obeySigns } from './farm-signs.js';
import { percentile, print, seeds } from './figures.js';

const CHILDREN = ['keys', 'touch'].flatMap((device) =>
  [0, 1.5].flatMap((lag) => [true, false].map((opensShop) => ({ device, lag, opensShop }))),
);

it.each(CHILDREN)('one who obeys the signs with a press every three seconds wins wave 1: %o', (child) => {
  const results = seeds(2, 30).map((seed) => obeySigns(createState(seed), child));
  const earned = results.map((result) => result.earned);
  print(`signs ${JSON.stringify(child)}: least ${Math.min(...earned)}, median ${percentile(earned, 0.5)}`);
  expect(results.filter(({ won }) => !won).length).toBe(0);
});

const plan = ({ farmers: [{ chosen }] }) => Array(5).fill(chosen);

it.each([
  ['plants what is in her hand, at 1.5 s a decision', (state) => garden(state, { thinking: 1.5, plan })],
  ['does the same at 2.5 s', (state) => garden(state, { thinking: 2.5, plan })],
  ['taps where the signs say', (state) => obeySigns(state, { device: 'touch', opensShop: false })],
])(
  'one who never opens the shop and %s is given one flower, and loses none of the first four waves',
  (name, play) => {
    const seasons = seeds(1, 20).map((seed) => {
      const state = createState(seed);
      const lost = [];
      for (let turn = 0; turn < 6; turn++) {
        const { wave, won } = play(state);
        if (!won) lost.push(wave);
        send(state, { type: 'leaveResults' });
      }
      return { kinds: state.kinds.length, lost };
    });
    print(
      `never opens the shop, ${name}: ${seasons.filter(({ lost }) => lost.length === 0).length} of ${seasons.length} seasons with no loss`,
    );
    expect(seasons.filter(({ kinds, lost }) => kinds !== 2 || lost[0] <= 4)).toEqual([]);
  },
);
