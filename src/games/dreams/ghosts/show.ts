import type { Speaker } from '../../../runtime/audio/speaker.ts';
import type { Pictures } from '../../../runtime/canvas/pictures.ts';
import { createRun } from '../../../runtime/run.ts';
import { NO_INPUT, toTicks } from '../../../sim/game.ts';
import { inputsOf } from '../../../sim/recording.ts';
import { soundFor } from '../audio/index.ts';
import type { DreamEvent } from '../rules/events.ts';
import { hud, type DreamHud } from '../rules/hud.ts';
import type { Action, Command, DreamState } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import type { Layout } from '../view/camera/framing.ts';
import { drawGhostlySheep } from '../view/ghosts/figure.ts';
import { createPresses, drawPresses, type Caps } from '../view/ghosts/presses.ts';
import { createView } from '../view/index.ts';
import { createStage, recordingOf, type Demo } from './stage.ts';

export type Show = ReturnType<typeof createShow>;

/** He stands for a moment before he sets off, and after he has got there. */
const PAUSE_TICKS = toTicks(0.8);
/** It is there to be followed, and this ghost has the picture to himself. */
const STRENGTH = 1.1;

interface ShowOptions {
  pictures: Pictures;
  speaker: Speaker;
  layout: Layout | undefined;
  caps: readonly Caps[];
}

/** A ghost plays the player's section in a dream of its own, with a camera of its own. The player's is only read. */
export function createShow(
  { rooms, level, progress: { cracks } }: DreamState,
  demo: Demo,
  { pictures, speaker, layout, caps }: ShowOptions,
) {
  const state = createStage(rooms, level.id, level.checkpoint);
  const playback = inputsOf(recordingOf(demo));
  // Of Lunafur, he shows only the phase that the player has got to.
  const isPast = (count: number) => level.boss !== null && state.progress.cracks >= count;
  while (level.boss && !isPast(cracks)) {
    const inputs = playback.next().value;
    if (!inputs) break;
    step(state, inputs);
  }

  const presses = createPresses();
  const view = createView(state, {
    drawSheep: (painter, moment) => drawGhostlySheep(painter, moment, STRENGTH),
    drawOver: (painter, moment) => drawPresses(painter, moment, moment, presses, caps, 1),
  });
  if (layout) view.fit(layout);
  let isResting = true;
  const run = createRun<DreamState, Action, Command, DreamEvent, DreamHud>({
    state,
    // The recording counts on beds and nightmares being where they were, so they rest when he does.
    rules: { step: (_, inputs) => (isResting ? [] : step(state, inputs)), hud },
    view,
    pictures,
    speedMark: { slowest: 1 },
    outputs: { speaker, announce: () => {} },
    soundFor,
    announcementFor: () => null,
    onEvent: () => {},
  });
  let ticks = 0;
  let ticksOver = 0;

  return {
    scene: run,
    fit: view.fit,
    ticks: () => ticks,
    /** Returns whether there is more to see. */
    tick(): boolean {
      const hasBegun = ++ticks > PAUSE_TICKS;
      const inputs = hasBegun && !isPast(cracks + 1) ? playback.next().value : undefined;
      if (hasBegun && !inputs) ticksOver += 1;
      isResting = !hasBegun || state.passage?.ticksLeft === 1;
      run.tick(inputs?.map((input) => ({ ...input, commands: [] })) ?? [NO_INPUT], 1);
      presses.note(inputs ?? []);
      return ticksOver < PAUSE_TICKS;
    },
  };
}
