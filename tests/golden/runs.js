/** The golden runs, by name: `{ game, start, recording, hashes }`. */
export const GOLDEN_RUNS = Object.fromEntries(
  Object.entries(import.meta.glob('../fixtures/golden/*.json', { eager: true, import: 'default' })).map(
    ([path, run]) => [/([^/]+)\.json$/.exec(path)[1], run],
  ),
);
