import { readFileSync } from 'node:fs';

/** The stored text of Basket's save, with these best scores from the wide field. */
export function basketSave(scores) {
  const bests = ['unicorn', 'animal', 'funky', 'witch'].map((land) => [
    land,
    {
      score: scores[land] ?? 0,
      speed: 1,
      medals: [1200, 4000, 6500].filter((rung) => scores[land] >= rung).length,
    },
  ]);
  return JSON.stringify({ version: 2, data: Object.fromEntries(bests) });
}

/** A garden with a list of farmers is of today's format. */
const versionOf = ({ farmers, mode }) => (farmers ? { ordinary: 4, gentle: 3 }[mode] : 1);

/** The stored text of a garden or a dream in progress. */
export function runSave(state, version = versionOf(state)) {
  return JSON.stringify({ version, data: { turn: 1, state, slowest: 1 } });
}

/** A garden as version 1 saved it, at the start of a wave, with these changes. */
export function garden(changes = {}, today = {}) {
  const { state } = JSON.parse(readFileSync('tests/fixtures/saves/farm-v1.json', 'utf8')).data;
  const farmer = { ...state.garden.farmer, x: 2, goal: 2, errands: [] };
  const bare = { ticks: 0, earned: 0, plots: Array(5).fill(null), farmer, visitor: null, nextVisitorTick: 0 };
  return { ...state, kinds: ['daisy'], chosen: 'daisy', purse: 0, garden: { ...bare, ...today }, ...changes };
}

/** A dream as version 1 saved it, with these changes. */
export function dream(changes = {}) {
  return { room: 'hub', checkpoints: {}, keys: [], stars: [], cracks: 0, ticks: 9000, ...changes };
}
