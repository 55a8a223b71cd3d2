import type { Speaker } from '../../runtime/audio/speaker.ts';
import { loadPictures } from '../../runtime/canvas/pictures.ts';
import type { Bindings } from '../../runtime/input/controls.ts';
import { createRun, type Run } from '../../shell/run.ts';
import type { FieldShape } from '../../sim/field.ts';
import { picturesFor } from './art/index.ts';
import { soundFor, START } from './audio/index.ts';
import type { Land } from './lands.ts';
import type { BasketResult } from './props.ts';
import { hud, type BasketHud } from './rules/hud.ts';
import { createState, type Action } from './rules/state.ts';
import { step } from './rules/step.ts';
import { createView } from './view/index.ts';

export interface BasketRun extends Run<Action, never, BasketHud> {
  land: Land;
  /** The best score in this land when the run began. */
  bestBefore: number;
}

interface RunOptions extends Pick<BasketRun, 'land' | 'bestBefore'> {
  shape: FieldShape;
  seed: number;
  speaker: Speaker;
  onFinish: (result: BasketResult) => void;
}

const BINDINGS: Bindings<Action> = {
  keys: { arrowleft: 'left', arrowright: 'right', a: 'left', d: 'right' },
  pad: { left: 'left', right: 'right' },
};

/** Joins the rules to their pictures, controls and sounds. */
export async function loadRun(options: RunOptions): Promise<BasketRun> {
  const { land, bestBefore, shape, seed, speaker, onFinish } = options;
  const state = createState(seed, shape);
  const run = createRun({
    state,
    rules: { step, hud },
    view: createView(state, land, shape),
    pictures: await loadPictures(picturesFor(land, shape)),
    bindings: BINDINGS,
    onEvent(event) {
      const sound = soundFor(event, land);
      if (sound) speaker.play(sound);
      if (event.type !== 'gameOver') return;
      const { score, seconds } = hud(state);
      onFinish({ theme: land, score, seconds });
    },
  });
  speaker.play(START);
  return { ...run, land, bestBefore };
}
