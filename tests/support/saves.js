/** The stored text of Basket's save, with these best scores. */
export function basketSave(scores) {
  const bests = ['unicorn', 'animal', 'funky', 'witch'].map((land) => [
    land,
    { score: scores[land] ?? 0, speed: 1 },
  ]);
  return JSON.stringify({ version: 1, data: Object.fromEntries(bests) });
}

/** The stored text of a garden or a dream in progress. */
export function runSave(state) {
  return JSON.stringify({ version: 1, data: { turn: 1, state, slowest: 1 } });
}
