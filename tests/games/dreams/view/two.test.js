import { beforeAll, expect, it, vi } from 'vitest';
import { SISTER, SISTER_CLOUD_PARTS } from '../../../../src/games/dreams/art/characters/sister/index.ts';
import { nightmareBox } from '../../../../src/games/dreams/rules/nightmares/nightmares.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { leadersOf } from '../../../../src/games/dreams/rules/together/partners.ts';
import { loadRun } from '../../../../src/games/dreams/run.ts';
import { sightOfPJ } from '../../../../src/games/dreams/view/camera/sights.ts';
import { inputsOf, record } from '../../../../src/sim/recording.ts';
import { newDream, progressAt } from '../../../bots/dreamer.js';
import { isFull } from '../../../bots/figures.js';
import { FOLLOWERS, sightOf } from '../../../bots/followers.js';
import { GENTLE, ORDINARY, PARTNERS } from '../../../bots/partners.js';
import { stubCanvas } from '../../../support/canvas.js';
import { loadEveryRoom } from '../../../support/downloads.js';
import { SCREENS } from '../../../support/dream-screens.js';
import { surroundings, watch } from '../../../support/watch.js';
import { words } from '../english.js';
import { film } from './film.js';

const SLOW = { timeout: 300_000 };
const SEATS = [GENTLE, ORDINARY];
/** The quick run begins near the last key. */
const start = () => (isFull ? {} : { ...progressAt('fight', 'boards'), keys: ['gaps', 'tower'] });
const recording = [];

// He follows his firefly, and she presses at random: so she is hurt, faints, falls and is left behind.
beforeAll(() => {
  const state = newDream(start(), 1, SEATS);
  const [follower, presser] = [FOLLOWERS.copier(1), PARTNERS.random(1)];
  while (!state.isOver && state.progress.ticks < 20 * 60 * 60) {
    const inputs = [follower(sightOf(state.players[0])), presser(state)];
    record(recording, inputs);
    step(state, inputs);
  }
}, SLOW.timeout);

it('a dream for two draws the sister, and ends as one for two with its records apart', SLOW, async () => {
  const { createCanvas, drawn } = stubCanvas();
  await loadEveryRoom();
  const spies = { onFinish: vi.fn(), updateRecords: vi.fn(), updateSharedRecords: vi.fn() };
  const run = await loadRun({
    ...surroundings(),
    words,
    ...spies,
    seats: SEATS,
    seed: 1,
    state: { ...newProgress(), ...start() },
  });
  const { layout } = SCREENS[0];
  run.fit(layout);
  watch(run, recording, createCanvas(layout));

  // She faints only in the long run.
  const { snore, ...parts } = SISTER;
  const { loose, follower } = SISTER_CLOUD_PARTS;
  expect(
    Object.entries({ ...parts, ...(isFull && { snore }), loose, follower }).filter(
      ([, picture]) => !drawn.has(picture),
    ),
  ).toEqual([]);
  expect(spies.onFinish.mock.calls).toEqual([[expect.objectContaining({ gentle: true, players: 2 })]]);
  expect(spies.updateSharedRecords).toHaveBeenCalled();
  expect(spies.updateRecords).not.toHaveBeenCalled();
});

it.each(SCREENS.filter(({ name }) => isFull || name.includes('small')))(
  'on $name both are in sight, nothing attacks unseen, and the view is steady',
  SLOW,
  (screen) => {
    const state = newDream(start(), 1, SEATS);
    const shoot = film(state, screen);
    const faults = [];
    let [last, lastMove, shudders] = [null, [0, 0], 0];
    for (const inputs of inputsOf(recording)) {
      const { shows, view, events, section } = shoot(inputs);
      const attackers = state.level.nightmares.filter(
        ({ mode, ticks }) => mode === 'windingUp' && ticks === 0,
      );
      const sights = [
        ...leadersOf(state).map((player) => sightOfPJ(player, state.level.room)),
        ...attackers.map(nightmareBox),
      ];
      if (!sights.every(shows)) faults.push(`Out of sight in ${section}`);

      const isCut = !last || events.some(({ type }) => type === 'roomEntered' || type === 'returned');
      const move = isCut ? [0, 0] : [view.left - last.left, view.top - last.top];
      if (Math.hypot(...move) > 30) faults.push(`A jump of ${Math.round(Math.hypot(...move))} in ${section}`);
      // A turn from one tick to the next, at a pace that can be seen.
      if (move.some((each, axis) => each * lastMove[axis] < -1)) shudders += 1;
      [last, lastMove] = [view, move];
    }
    expect([...new Set(faults)]).toEqual([]);
    expect(shudders / (state.progress.ticks / 3600)).toBeLessThan(2);
  },
);
