import { expect, it } from 'vitest';
import { bodyBox, isBlocked } from '../../../../src/games/dreams/rules/player/collision.ts';
import { parseRoom } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createTrial } from '../../../../src/games/dreams/rules/trial.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { times } from '../../../../src/sim/lists.ts';
import { between, createRandom } from '../../../../src/sim/random.ts';
import { seeds } from '../../../bots/figures.js';
import { GENTLE, ORDINARY } from '../../../bots/partners.js';

const SYMBOLS = `${'.'.repeat(70)}####UUUUVVVvvv==xMBX%^<()Gftgned+RLlN_`;
const SEATS = [[ORDINARY], [GENTLE], [ORDINARY, GENTLE], [ORDINARY, ORDINARY]];
const [COLUMNS, ROWS] = [20, 9];
const TICKS = 900;

/** Two sections of anything at all, less whatever the parser objects to. */
function scribble(random) {
  const pick = (list) => list[Math.floor(between(random, 0, list.length))];
  const section = (name) => {
    const rows = times(ROWS, () => times(COLUMNS, () => pick(SYMBOLS)));
    for (const row of [0, ROWS - 1]) rows[row] = times(COLUMNS, () => pick('####.'));
    rows[pick([1, 3, 5])][pick([8, 14, 18])] = pick('&o.');
    rows[ROWS - 4].splice(5, 3, ...pick(['b--', '...']));
    ['.', 'C', '#'].forEach((symbol, row) => (rows[ROWS - 3 + row][1] = symbol));
    return [[`section: ${name}`], ...rows];
  };
  const lines = [[`join: ${pick(['across', 'upward'])}`], ...section('a'), ...section('b')];
  for (;;) {
    const { room, mistakes } = parseRoom(lines.map((line) => line.join('')).join('\n'), []);
    if (room) return room;
    for (const { line, column } of mistakes) lines[line - 1][column - 1] = '.';
  }
}

function pressAnything(random, before) {
  if (between(random, 0, 1) > 0.06) return { ...before, pressed: [] };
  const held = ['left', 'right', 'right', 'jump', 'swing'].filter(() => between(random, 0, 1) < 0.4);
  return { ...NO_INPUT, held, pressed: held.filter((action) => !before.held.includes(action)) };
}

it('with clockwork anywhere, random play never leaves anybody in a wall, or nowhere', () => {
  let turns = 0;
  for (const seed of seeds(24, 600)) {
    const random = createRandom(seed);
    const seats = SEATS[seed % SEATS.length];
    const state = createTrial(scribble(random), seats);
    let inputs = seats.map(() => NO_INPUT);
    for (let tick = 0; tick < TICKS; tick++) {
      inputs = inputs.map((before) => pressAnything(random, before));
      turns += step(state, inputs).filter(({ type }) => type === 'turnBegan').length;
      const { level, players } = state;
      const isLost = [...players, ...level.nightmares].some(({ x, y }) => !Number.isFinite(x + y));
      const isWalledIn = players.some((player) => !player.bubble && isBlocked(level, bodyBox(player)));
      if (isLost || isWalledIn)
        throw new Error(`Seed ${seed}, tick ${tick}: ${isLost ? 'lost' : 'in a wall'}`);
    }
  }
  expect(turns).toBeGreaterThan(40);
});
