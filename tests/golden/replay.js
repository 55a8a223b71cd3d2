import { inputsOf } from '../../src/sim/recording.ts';
import { GAMES } from './games.js';

const TICKS_PER_HASH = 20 * 60;

/** FNV-1a, carried on from `hash`. */
function hashOn(hash, text) {
  let next = hash;
  for (let index = 0; index < text.length; index++)
    next = Math.imul(next ^ text.charCodeAt(index), 16_777_619);
  return next >>> 0;
}

/** Plays a golden run. Every tick goes into the hash, which is noted every 20 seconds to show where a run drifts. */
export function hashesOf({ game, start, recording }) {
  const { step, values } = GAMES[game];
  const state = GAMES[game].start(start);
  const hashes = [];
  let hash = 2_166_136_261;
  let ticks = 0;
  for (const inputs of inputsOf(recording)) {
    step(state, inputs);
    hash = hashOn(hash, JSON.stringify(values(state)));
    if (++ticks % TICKS_PER_HASH === 0) hashes.push(hash);
  }
  return [...hashes, hash];
}
