import { describe, expect, it, vi } from 'vitest';
import { hintFor } from '../../../../src/games/dreams/rules/player/hints.ts';
import { parseRoom, parseRooms } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { createState } from '../../../../src/games/dreams/rules/room/level.ts';
import { offerAt } from '../../../../src/games/dreams/rules/room/offer.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { loadRun } from '../../../../src/games/dreams/run.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { record } from '../../../../src/sim/recording.ts';
import { createDreamer, newDream } from '../../../bots/dreamer.js';
import { atTheFair, crossTogether, GENTLE, ORDINARY, SECTIONS } from '../../../bots/playground-pair.js';
import { stubCanvas } from '../../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';
import { words } from '../english.js';

/** Two players in a room drawn as text. `hold` takes each seat's buttons, and presses those that are new. */
function pair(grid, seats = [ORDINARY, ORDINARY]) {
  const rows = grid.trim().split(/\s+/);
  const sky = Array(10).fill('.'.repeat(rows[0].length));
  const text = ['players: 2', 'section: Test', ...sky, ...rows].join('\n');
  const state = createState(parseRooms({ hub: text }), newProgress(), 1, seats);
  const events = [];
  function hold(ticks, ...buttons) {
    for (let tick = 0; tick < ticks; tick++) {
      const inputs = buttons.map((held) => ({ ...NO_INPUT, held, pressed: tick === 0 ? held : [] }));
      events.push(...step(state, inputs));
    }
  }
  const seatsOf = (type) => events.filter((event) => event.type === type).map(({ seat }) => seat);
  return { state, hold, seatsOf };
}

describe('the things for two', () => {
  it('are mistakes in a room for one', () => {
    const { mistakes } = parseRoom('section: A\n.......\nC.!@Spq\n#######', []);
    expect(mistakes.map(({ column }) => column)).toEqual([3, 4, 5, 6, 7]);
    expect(mistakes[0].words).toBe('"!" needs a room with the line "players: 2"');
  });

  it('a bell rings for a jump or a pillow, and not for standing there', () => {
    const { hold, seatsOf } = pair('...!......! ...C....... ###########');
    hold(60, [], []);
    expect(seatsOf('bellRang')).toEqual([]);
    hold(30, ['swing'], []);
    hold(10, [], ['jump']);
    expect(seatsOf('bellRang')).toEqual([0, 1]);
  });

  it.each([ORDINARY, GENTLE])('only its own seat makes a cloud on a hook in fog: %o', (seat) => {
    const { state, hold, seatsOf } = pair(`${'%%%%%% '.repeat(2)} %%q%%% %%%%%% %%C%%% ######`, [seat, seat]);
    hold(15, ['jump'], ['jump']);
    hold(1, [], []);
    hold(1, ['jump'], ['jump']);
    expect([seatsOf('cloudHooked'), seatsOf('emptyPuff')]).toEqual([[1], [0]]);
    expect(state.level.clouds).toMatchObject([{ seat: 1, isPinned: true }]);
  });

  it('a see-saw can be walked over, and flings nobody who is by himself', () => {
    const { state, hold, seatsOf } = pair('..C....S...... ##############');
    hold(52, ['right'], []);
    expect(state.players[0].footing).toEqual({ on: 'seeSaw' });
    hold(20, ['right'], []);
    for (let jump = 0; jump < 3; jump++) hold(50, ['jump'], []);
    expect([state.level.fair.seeSaws[0].tilt, seatsOf('flung')]).toEqual([1, []]);
  });

  it('a see-saw flings each in turn, seven tiles up', () => {
    const { state, hold, seatsOf } = pair('..C....S...... ##############');
    hold(30, ['right'], []);
    hold(42, ['right'], ['right']);
    hold(20, [], []);
    hold(30, ['jump'], []);
    let highest = Infinity;
    for (let tick = 0; tick < 200; tick++) {
      hold(1, [], []);
      highest = Math.min(highest, state.players[1].y);
    }
    expect(seatsOf('flung')).toEqual([1, 0, 1]);
    expect(11 - highest / TILE).toBeCloseTo(7, 0);
  });

  it('the ball waits for the seat whose turn it is', () => {
    const { hold, seatsOf } = pair('........! ...@@.... ...C..... #########');
    for (const seat of [1, 0, 0, 1]) hold(60, ...[0, 1].map((each) => (each === seat ? ['swing'] : [])));
    expect(seatsOf('ballBatted')).toEqual([0, 1]);
  });
});

describe('the door for two', () => {
  const settle = (state, input = NO_INPUT) => {
    step(state, [input]);
    while (state.passage) step(state, [NO_INPUT]);
  };

  it('stays shut to one, and says why', () => {
    const state = newDream({ checkpoint: 'hub/doors' });
    const door = state.level.room.markers.find(({ leadsTo }) => leadsTo === 'playground');
    while (state.players[0].x < door.x - 3 * TILE) step(state, [{ ...NO_INPUT, held: ['right'] }]);
    step(state, [{ ...NO_INPUT, held: ['jump'], pressed: ['jump'] }]);
    while (state.players[0].x < door.x - 10) step(state, [{ ...NO_INPUT, held: ['right', 'jump'] }]);
    const events = Array.from({ length: 120 }, () => step(state, [NO_INPUT])).flat();
    expect(events.map(({ type }) => type).filter((type) => type.startsWith('door'))).toEqual(['doorLocked']);
    expect(hintFor(state, state.players[0])).toBe('two');
  });

  it('has P.J. back when his sister leaves, and remembers their lamps', () => {
    const state = atTheFair('see-saw');
    settle(state, { ...NO_INPUT, commands: [{ type: 'seat', seats: [ORDINARY] }] });
    expect([state.level.id, state.progress.checkpoint]).toEqual(['hub', 'hub/doors']);
    expect(offerAt(state, 'playground').suggested).toBe(SECTIONS.indexOf('see-saw'));
    createDreamer(state).enter('fight');
    expect(state.level.id).toBe('fight');
  });

  it('is where a dream saved behind it goes on alone, with nothing lost', () => {
    const saved = { ...atTheFair('ball').progress, keys: ['gaps'], stars: ['gaps/lift'] };
    const { level, progress } = newDream(structuredClone(saved));
    expect([level.id, progress.checkpoint]).toEqual(['hub', 'hub/doors']);
    expect(progress).toMatchObject({ keys: ['gaps'], stars: ['gaps/lift'] });
    expect(progress.reached).toEqual(expect.arrayContaining(saved.reached));
  });

  it('offers the first lamp again after the fireworks', () => {
    const state = atTheFair('finale');
    crossTogether(state);
    expect(offerAt(state, 'playground').suggested).toBe(0);
  });
});

it('the real view draws the whole room, and the fireworks are announced', { timeout: 60_000 }, async () => {
  const played = atTheFair(SECTIONS[0]);
  const progress = structuredClone(played.progress);
  const recording = [];
  for (const inputs of SECTIONS.flatMap(() => crossTogether(played).inputs)) record(recording, inputs);

  const { createCanvas } = stubCanvas();
  const announce = vi.fn();
  const run = await loadRun({
    ...surroundings(),
    words,
    shell: { speaker: { play() {} }, announce, words: () => (key) => key },
    seed: 1,
    state: progress,
    seats: [ORDINARY, ORDINARY],
  });
  expect(watch(run, recording, createCanvas(SCREENS.wide))).toBeGreaterThan(500);
  expect(announce).toHaveBeenCalledWith(expect.stringContaining('Fireworks!'));
  expect(progress).toEqual(played.progress);
});
