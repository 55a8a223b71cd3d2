import { expect, it } from 'vitest';
import { hashesOf } from './replay.js';
import { GOLDEN_RUNS } from './runs.js';

it.each(Object.entries(GOLDEN_RUNS))('%s plays as it was recorded', (_, run) => {
  expect(hashesOf(run)).toEqual(run.hashes);
});
