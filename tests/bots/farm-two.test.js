import { expect, it } from 'vitest';
import { offerOf } from '../../src/games/farm/rules/choice.ts';
import { createState } from '../../src/games/farm/rules/state.ts';
import { send, shop } from './farm-bots.js';
import { gardener, HALF_KEYBOARD, idle, masher, playWave, toddler } from './farm-pair.js';
import { percentile, print, seeds } from './figures.js';

const [SLOW, GOOD] = [gardener(1.5), gardener(0.5)];
const FOLLOWER = gardener(0.5, { followsPartner: true });
const EVERY_BUTTON = [...HALF_KEYBOARD, 'dig', 'previousKind', 'plot0', 'plot2', 'plot4'];
const SEASON = [0, 1, 2, 3, 4, 5];
const gently = (bot) => Object.assign((...args) => bot(...args), { isGentle: true });

/** Six waves, won or lost, with shopping or a pick after each. The garden is of the first seat's kind. */
function season(bots, seed) {
  const state = createState(seed, bots[0].isGentle ? 'gentle' : 'ordinary');
  send(state, { type: 'seat', seats: bots.map(({ isGentle = false }) => ({ isGentle })) });
  return SEASON.map(() => {
    const result = playWave(state, bots, seed);
    if (state.mode === 'ordinary') shop(state);
    send(state, { type: 'leaveResults' });
    for (const ware of offerOf(state).slice(0, 1)) send(state, { type: 'pick', ware });
    return result;
  });
}

function play(name, ...bots) {
  const seasons = seeds(1, 10).map((seed) => season(bots, seed));
  const waves = seasons.flat();
  const medians = SEASON.map((wave) =>
    percentile(
      seasons.map((each) => each[wave].earned),
      0.5,
    ),
  );
  const shares = [0, 1, 2, 3].map(
    (count) => (100 * waves.filter(({ stars }) => stars === count).length) / waves.length,
  );
  print(
    `${name}: median earned ${medians.join(' / ')}; 0 to 3 stars in ${shares.map(Math.round).join(' / ')}% of waves`,
  );
  return { total: medians.reduce((sum, each) => sum + each), lost: shares[0] };
}

const alone = {
  good: play('good, alone', GOOD),
  slow: play('slow, alone', SLOW),
  toddler: play('toddler, alone', gently(toddler)),
};

it.each([
  ['two slow gardeners', alone.slow, [SLOW, SLOW]],
  ['two good gardeners', alone.good, [GOOD, GOOD]],
  ['two good gardeners who water together', alone.good, [FOLLOWER, FOLLOWER]],
  ['two toddlers', alone.toddler, [gently(toddler), gently(toddler)]],
  ['a toddler, with a slow gardener in her gentle garden,', alone.toddler, [gently(toddler), SLOW]],
])('%s win every wave, and do better than one alone', (name, one, bots) => {
  const two = play(name, ...bots);
  expect(two.lost).toBe(0);
  expect(two.total).toBeGreaterThan(one.total);
});

it.each([
  ['an idle partner', [GOOD, idle]],
  ['a partner who mashes four keys', [GOOD, masher(HALF_KEYBOARD)]],
  ['a first seat who mashes four keys', [masher(HALF_KEYBOARD), GOOD]],
  ['a partner who mashes Dig too', [GOOD, masher(EVERY_BUTTON)]],
  ['a gentle partner who mashes Shop too', [GOOD, gently(masher([...EVERY_BUTTON, 'shop']))]],
  ['a gentle toddler', [GOOD, gently(toddler)]],
])('a good gardener with %s wins every wave, and earns most of what she would alone', (name, bots) => {
  const two = play(`good, with ${name}`, ...bots);
  expect(two.lost).toBe(0);
  expect(two.total).toBeGreaterThan(alone.good.total * 0.75);
});

it('even a slow gardener wins every wave beside an idle partner', () => {
  expect(play('slow, with an idle partner', SLOW, idle).lost).toBe(0);
});
