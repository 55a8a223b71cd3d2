import { hashesOf } from './replay.js';
import { GOLDEN_RUNS } from './runs.js';

/** For a browser to import: whether each golden run plays there as it was recorded. */
export function verdicts() {
  return Object.entries(GOLDEN_RUNS).map(([name, run]) => ({
    name,
    isSame: String(hashesOf(run)) === String(run.hashes),
  }));
}
