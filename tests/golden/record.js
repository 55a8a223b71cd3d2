import { mkdirSync, writeFileSync } from 'node:fs';
import { NO_INPUT } from '../../src/sim/game.ts';
import { quantise, record } from '../../src/sim/recording.ts';
import { GAMES } from './games.js';
import { PLAYERS } from './players.js';
import { hashesOf } from './replay.js';

const FOLDER = 'tests/fixtures/golden';

/** Has bots play afresh every golden run whose name starts with `prefix`. */
export function recordRuns(prefix = '') {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, { game, start, player }] of Object.entries(PLAYERS)) {
    if (!name.startsWith(prefix)) continue;
    const state = GAMES[game].start(start);
    const recording = [];
    player(state, (part) => {
      const input = quantise({ ...NO_INPUT, ...part });
      record(recording, [input]);
      GAMES[game].step(state, [input]);
    });
    const hashes = hashesOf({ game, start, recording });
    writeFileSync(`${FOLDER}/${name}.json`, JSON.stringify({ game, start, hashes, recording }));
    console.log(`${name}: ${Math.round(recording.reduce((sum, [ticks]) => sum + ticks, 0) / 60)} s`);
  }
}
