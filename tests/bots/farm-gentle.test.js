import { expect, it } from 'vitest';
import { createGentleState } from '../../src/games/farm/rules/state.ts';
import { send } from './farm-bots.js';
import { toddler } from './farm-toddler.js';
import { percentile, print, seeds } from './figures.js';

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

function seasons(name, strays) {
  const played = seeds(6, 300).map((seed) => {
    const state = createGentleState(seed);
    const waves = Array.from({ length: 6 }, toddler(state, seed, { strays }));
    send(state, { type: 'leaveResults' });
    return { state, waves };
  });
  const stars = played.flatMap(({ state }) => state.stars);
  const waves = played.flatMap((season) => season.waves);
  const blooms = percentile(
    waves.map((events) => ofType(events, 'bloomed').length),
    0.5,
  );
  const shares = [1, 2, 3].map((count) =>
    Math.round((100 * stars.filter((each) => each === count).length) / stars.length),
  );
  const lucky = played.filter((season) => season.waves.flat().some(({ isRare }) => isRare)).length;
  print(
    `${name}: 1, 2 and 3 stars in ${shares.join(' / ')}% of waves; median ${blooms} blooms a wave; a rare one in ${lucky} of ${played.length} seasons`,
  );
  return { played, waves, blooms, meanStars: stars.reduce((sum, each) => sum + each) / stars.length };
}

const [child, masher, attentive] = [seasons('toddler', 1 / 3), seasons('masher', 1), seasons('attentive', 0)];

it('a toddler finishes the season on every seed, with five new flowers, and fills her plots with blooms', () => {
  const endings = child.played.map(({ state }) => [state.phase, state.kinds.length]);
  expect(endings).toEqual(child.played.map(() => ['seasonOver', 6]));
  expect(child.blooms).toBeGreaterThanOrEqual(4);
});

it('mashing destroys nothing, and still reaches the ending', () => {
  expect(ofType(masher.waves.flat(), 'dug')).toEqual([]);
  expect(masher.played.filter(({ state }) => state.phase !== 'seasonOver')).toEqual([]);
});

it('her play matters: the more care she takes, the more stars she wins', () => {
  expect(child.meanStars).toBeGreaterThan(masher.meanStars + 0.4);
  expect(attentive.meanStars).toBeGreaterThan(child.meanStars + 0.2);
});

it('a guest comes to her in nearly every wave after the first', () => {
  const later = child.played.flatMap(({ waves }) => waves.slice(1));
  const share = (type) => later.filter((events) => ofType(events, type).length > 0).length / later.length;
  print(`toddler: a guest in ${share('guestAsked')} of later waves, and pleased in ${share('guestSettled')}`);
  expect(share('guestAsked')).toBeGreaterThan(0.95);
});
