import { loadPictures } from '../../runtime/canvas/pictures.ts';
import { createRun, type SpeedMark, type Run } from '../../runtime/run.ts';
import type { Save } from '../../runtime/saves/storage.ts';
import type { Shell } from '../../shell/mount/store.ts';
import type { FieldShape } from '../../sim/field.ts';
import type { Seat } from '../../sim/game.ts';
import { announcementFor } from './announcements.ts';
import { SCENERY } from './art/index.ts';
import { picturesFor } from './art/pictures.ts';
import type { Scenery } from './art/types.ts';
import { soundFor, START } from './audio/index.ts';
import { picnicSoundFor } from './audio/picnic.ts';
import { TUNES } from './audio/tunes/index.ts';
import type { Land } from './lands.ts';
import type { BasketResult } from './props.ts';
import type { BasketEvent } from './rules/events.ts';
import { hud, type BasketHud } from './rules/hud.ts';
import type { RoundName } from './rules/modes.ts';
import { createState, type Action } from './rules/state.ts';
import { step } from './rules/step.ts';
import { withBest, type Best, type Bests, type Picnics } from './save.ts';
import { createView } from './view/index.ts';

export interface BasketRun extends Run<Action, never, BasketHud> {
  land: Land;
  round: RoundName;
  scenery: Scenery;
  /** The best score in this land when the run began. */
  bestBefore: Best;
  speedMark: SpeedMark;
}

interface RunOptions extends Pick<BasketRun, 'land' | 'bestBefore'> {
  shape: FieldShape;
  seed: number;
  seats?: readonly Seat[];
  shell: Shell;
  updateBests: Save<Bests>['update'];
  updatePicnics: Save<Picnics>['update'];
  onFinish: (result: BasketResult) => void;
}

/** Joins the rules to their pictures, controls and sounds. */
export async function loadRun(options: RunOptions): Promise<BasketRun> {
  const { land, bestBefore, shape, seed, seats, shell, updateBests, updatePicnics, onFinish } = options;
  const [scenery] = await Promise.all([SCENERY[land].load(), TUNES[land].load()]);
  const state = createState(seed, shape, seats);
  const speedMark = { slowest: 1 };
  const players = state.baskets.length > 1 ? 2 : 1;

  function onEvent(event: BasketEvent): void {
    // A picnic counts from its first moment, even if it is not watched to the end.
    if (event.type === 'basketFull') updatePicnics((picnics) => ({ ...picnics, [land]: picnics[land] + 1 }));
    if (event.type !== 'gameOver' && event.type !== 'picnicOver') return;
    const { score, seconds } = hud(state);
    onFinish({ theme: land, score, seconds, gentle: state.round === 'picnic', players });
  }

  const run = createRun({
    state,
    rules: { step, hud },
    view: createView(state, land, scenery, shape),
    pictures: await loadPictures(picturesFor(land, scenery, shape, state.round, players)),
    speedMark,
    outputs: shell,
    soundFor: (event) =>
      state.round === 'picnic' ? picnicSoundFor(event, land, state, scenery.guests) : soundFor(event, land),
    announcementFor,
    onEvent,
  });

  // A best is saved as it is set, so it counts however the run ends: game over, quitting or a closed tab.
  // A partner's best may be lower than the one shown, so with two every score is offered.
  const toPass = players === 1 ? bestBefore.score : 0;
  run.hud.subscribe(({ score }, before) => {
    const isNewBest = state.round === 'endless' && score > toPass && score > before.score;
    if (isNewBest) updateBests((bests) => withBest(bests, land, { score, speed: speedMark.slowest }));
  });
  shell.speaker.play(START);
  return { ...run, land, round: state.round, scenery, bestBefore, speedMark };
}
