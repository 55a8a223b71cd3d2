import { beforeAll, expect, it, vi } from 'vitest';
import { demoOf, fetchDemos } from '../../../../src/games/dreams/demos/index.ts';
import { createActor } from '../../../../src/games/dreams/ghosts/actor.ts';
import { stepsDone } from '../../../../src/games/dreams/ghosts/deeds.ts';
import { createSigns } from '../../../../src/games/dreams/ghosts/signs.ts';
import { createStage, recordingOf, signsIn } from '../../../../src/games/dreams/ghosts/stage.ts';
import { createStruggle } from '../../../../src/games/dreams/ghosts/struggle.ts';
import { loadRooms } from '../../../../src/games/dreams/room-loader.ts';
import { readRooms } from '../../../../src/games/dreams/rooms/index.ts';
import { floorOf } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { createCamera } from '../../../../src/games/dreams/view/camera/index.ts';
import { drawAct } from '../../../../src/games/dreams/view/ghosts/act.ts';
import { createView } from '../../../../src/games/dreams/view/index.ts';
import { createPainter } from '../../../../src/runtime/canvas/create-painter.ts';
import { createSprites } from '../../../../src/runtime/canvas/sprites.ts';
import { contains } from '../../../../src/sim/box.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { inputsOf } from '../../../../src/sim/recording.ts';
import { newDream, progressAt } from '../../../bots/dreamer.js';
import { stubCanvas } from '../../../support/canvas.js';

const ROOMS = readRooms();
const AT_HOOK = progressAt('tower', 'sun');

beforeAll(async () => {
  for (const id of Object.keys(ROOMS)) fetchDemos({ id });
  await vi.dynamicImportSettled();
});

/** Plays some ticks' inputs, and gives for each whether a ghost was to be seen. */
function sightings(state, signs, inputs) {
  return inputs.map((input) => {
    step(state, input);
    signs.tick();
    return (signs.actor()?.strength() ?? 0) > 0;
  });
}
const waiting = (ticks) => Array.from({ length: ticks }, () => [NO_INPUT]);
const demoAt = ({ level }) => demoOf(level, level.checkpoint);
const inputsAt = (state) => [...inputsOf(recordingOf(demoAt(state)))];

it('a ghost acts a hard sign again and again, and never touches the dream', () => {
  const [state, twin] = [newDream(AT_HOOK), newDream(AT_HOOK)];
  const inputs = [...inputsAt(state).slice(0, demoAt(state).acts[0].from), ...waiting(900)];
  const seen = sightings(state, createSigns(state), inputs);
  expect(seen.filter((isSeen, tick) => isSeen && !seen[tick - 1]).length).toBeGreaterThan(2);
  for (const input of inputs) step(twin, input);
  expect(state).toEqual(twin);
});

it.each([
  ['gaps', 'pearls', 1],
  ['woods', 'bear', 0],
  ['clocks', 'strikes', 0],
])('in %s, %s, one who stands at the sign sees a deed that is done far from it', (room, section, nth) => {
  const state = newDream(progressAt(room, section));
  const sign = signsIn(state.level.room, state.level.checkpoint)[nth];
  Object.assign(state.players[0], floorOf(sign));
  const [signs, camera] = [createSigns(state), createCamera(state)];
  const isDone = (stage) => stage && stepsDone(stage, sign, 0) > 0;
  for (let tick = 0; tick < 900 && !isDone(signs.actor()?.ghost.state); tick++) {
    step(state, [NO_INPUT]);
    signs.tick();
    camera.follow(signs.actor()?.place());
  }
  const [ghost, player] = [signs.actor().place(), state.players[0]];
  expect(ghost.x - player.x).toBeGreaterThan(12 * TILE);
  expect([ghost, player].map((each) => contains(camera.view(1), each))).toEqual([true, true]);
});

it('he leaves once the player has done what the sign says', () => {
  const state = newDream(AT_HOOK);
  const signs = createSigns(state);
  expect(sightings(state, signs, inputsAt(state).slice(0, demoAt(state).acts[0].to))).toContain(true);
  expect(sightings(state, signs, waiting(300))).not.toContain(true);
});

it.each([0, 1, 2])('one who runs straight through section %i of the hall sees no ghost', (section) => {
  const state = createStage(ROOMS, 'hub', section);
  expect(sightings(state, createSigns(state), inputsAt(state))).not.toContain(true);
});

it.each([
  ['has a firefly', AT_HOOK, [{ isGentle: true }]],
  ['has been further', { ...AT_HOOK, reached: progressAt('tower', 'moon').reached }],
])('one who %s sees none', (_, progress, seats) => {
  const state = newDream(progress, 1, seats);
  const inputs = [...inputsAt(state).slice(0, demoAt(state).acts[0].from), ...waiting(300)];
  expect(sightings(state, createSigns(state), inputs)).not.toContain(true);
});

it.each([
  ['goes on trying', 'left', false, true],
  ['has gone away', undefined, false, false],
  ['has a firefly', 'left', true, false],
])('after a minute in one section, Show me knows one who %s', (_, action, isGentle, isOffered) => {
  const state = newDream(AT_HOOK, 1, [{ isGentle }]);
  const struggle = createStruggle(state);
  for (let tick = 0; tick < 3600; tick++)
    struggle.tick(step(state, [{ ...NO_INPUT, held: action && tick % 100 === 0 ? [action] : [] }]));
  expect(struggle.isHard()).toBe(isOffered);
});

it.each(Object.keys(ROOMS).filter((id) => id !== 'lair'))(
  'every act in %s draws nothing broken',
  async (id) => {
    const { createCanvas } = stubCanvas();
    const canvas = createCanvas({ width: 480, height: 270 });
    const { pictures } = await loadRooms(createStage(ROOMS, id, 0));
    const painter = createPainter(canvas.getContext('2d'), createSprites(pictures));
    let frames = 0;
    for (const section of ROOMS[id].sections.keys()) {
      const state = createStage(ROOMS, id, section);
      for (const act of demoAt(state).acts) {
        const actor = createActor(createStage(ROOMS, id, section), recordingOf(demoAt(state)), act);
        const view = createView(state, {
          draw(_, moment) {
            // The whole room counts as in view, so that nothing is left out for being far from the lamp.
            const wide = { ...moment, view: state.level.room.sections[section] };
            drawAct(painter, actor.ghost.momentAt(wide, 1), wide, act, 1);
            frames += 1;
          },
        });
        for (let tick = 0; !actor.isGone(); tick++) {
          actor.tick();
          if (tick % 30 === 0) view.draw(painter, { blend: 1, isMotionReduced: false }, 1);
        }
      }
    }
    expect([frames > 0, canvas.saves]).toEqual([true, 0]);
  },
);
