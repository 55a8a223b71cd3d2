import { loadPictures } from '../../runtime/canvas/pictures.ts';
import { createRun, type SpeedMark, type Run } from '../../runtime/run.ts';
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
import { beginTrace, extendTrace, type Trace } from './challenge/trace.ts';
import type { Land } from './lands.ts';
import { wornIn } from './prizes/outfits.ts';
import type { Keepsakes } from './prizes/save.ts';
import type { BasketResult } from './props.ts';
import type { BasketEvent } from './rules/events.ts';
import { hud, type BasketHud } from './rules/hud.ts';
import { ladderFor, medalsWon, type Ladder } from './rules/medals.ts';
import { endsInPicnic, roundFor, type RoundName } from './rules/modes.ts';
import { createState, type Action, type BasketState } from './rules/state.ts';
import { step } from './rules/step.ts';
import type { Best } from './save.ts';
import { createView } from './view/index.ts';
import type { Layer } from './view/layers.ts';
import type { BasketWords } from './words/index.ts';

/** All that decides what falls, and where. */
export interface Course {
  land: Land;
  seed: number;
  shape: FieldShape;
  round: RoundName;
  /** One for each basket. */
  seats: readonly Seat[];
}

/** How a run differs from the classic one. */
export interface Variation {
  step: typeof step;
  ladder: Ladder;
  layers: readonly Layer[];
  /** Those that its layers draw. */
  pictures: readonly string[];
}

export interface BasketRun extends Run<Action, never, BasketHud>, Course {
  scenery: Scenery;
  ladder: Ladder;
  /** The best that there was to beat when the run began. */
  bestBefore: Best;
  speedMark: SpeedMark;
  trace: Trace;
}

export interface RunOptions
  extends Omit<Course, 'round' | 'seats'>, Partial<Pick<Course, 'round' | 'seats'>> {
  bestBefore: Best;
  shell: Shell;
  words: () => BasketWords;
  choices?: Keepsakes['choices'];
  vary?: ((state: BasketState) => Variation) | undefined;
  saveBest?: ((best: Best) => void) | undefined;
  countPicnic?: (() => void) | undefined;
  onFinish?: ((result: BasketResult) => void) | undefined;
}

/** Joins the rules to their pictures, controls and sounds. */
export async function loadRun(options: RunOptions): Promise<BasketRun> {
  const { land, seed, shape, seats = [{ isGentle: false }], round = roundFor(seats) } = options;
  const { bestBefore, shell, words, vary, saveBest, countPicnic, onFinish } = options;
  const [scenery] = await Promise.all([SCENERY[land].load(), TUNES[land].load()]);
  const state: BasketState = { ...createState(seed, shape, seats), round };
  const players = seats.length > 1 ? 2 : 1;
  const variation = vary?.(state) ?? { step, ladder: ladderFor(shape, players), layers: [], pictures: [] };
  const { ladder } = variation;
  const worn = wornIn(land, state, options.choices);
  const layers = [...variation.layers, ...worn.layers];
  const hasPicnic = endsInPicnic(round, seats);
  const speedMark = { slowest: 1 };
  const trace = beginTrace(state);

  const tracedStep: typeof step = (_, inputs) => {
    const events = variation.step(state, inputs);
    extendTrace(trace, state);
    return events;
  };

  function onEvent(event: BasketEvent): void {
    // A picnic counts from its first moment, even if it is not watched to the end.
    if (event.type === 'basketFull') countPicnic?.();
    if (event.type !== 'gameOver' && event.type !== 'picnicOver') return;
    const { score, seconds } = hud(state);
    onFinish?.({ theme: land, score, seconds, gentle: round === 'picnic', players });
  }

  const run = createRun({
    state,
    rules: { step: tracedStep, hud },
    view: createView(state, land, scenery, shape, { layers, outfits: worn.outfits }),
    pictures: await loadPictures([
      ...picturesFor(land, scenery, shape, hasPicnic ? 'picnic' : 'endless', players),
      ...variation.pictures,
      ...worn.pictures,
    ]),
    speedMark,
    outputs: shell,
    soundFor: (event) =>
      state.round === 'picnic' ? picnicSoundFor(event, land, state, scenery.guests) : soundFor(event, land),
    announcementFor: (event, now) => announcementFor(event, now, words(), shell.words()),
    onEvent,
  });

  // A best is saved as it is set, so it counts however the run ends: game over, quitting or a closed tab.
  // A partner's best may be lower than the one shown, so with two every score is offered.
  run.hud.subscribe(({ score }, before) => {
    const medals = medalsWon(score, ladder);
    const isNews = players > 1 || score > bestBefore.score || medals > bestBefore.medals;
    if (round === 'endless' && score > before.score && isNews)
      saveBest?.({ score, speed: speedMark.slowest, medals });
  });
  shell.speaker.play(START);
  return { ...run, land, seed, shape, round, seats, scenery, ladder, bestBefore, speedMark, trace };
}
