import type { Tune } from '../../../runtime/audio/tune.ts';
import { loadPictures } from '../../../runtime/canvas/pictures.ts';
import { createRun, type Run } from '../../../runtime/run.ts';
import type { Shell } from '../../../shell/mount/store.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Input, Seat } from '../../../sim/game.ts';
import { SCENERY } from '../art/index.ts';
import { PICNIC_PICTURES } from '../art/picnic/index.ts';
import { picturesFor } from '../art/pictures.ts';
import type { Scenery } from '../art/types.ts';
import { START } from '../audio/index.ts';
import { TUNES } from '../audio/tunes/index.ts';
import { wornIn } from '../prizes/outfits.ts';
import type { Keepsakes } from '../prizes/save.ts';
import type { Action } from '../rules/state.ts';
import type { BasketWords } from '../words/index.ts';
import { GOAL_PICTURES } from './art/index.ts';
import type { Station } from './journey.ts';
import { looksOf, STAGES } from './lands/index.ts';
import type { AdventureEvent } from './rules/events.ts';
import { hud, type StopHud } from './rules/hud.ts';
import type { Plan } from './rules/plan.ts';
import { stepStop } from './rules/step.ts';
import { soundFor } from './sounds.ts';
import { createStopView } from './view/index.ts';
import { announcementFor } from './words.ts';

export interface StopRun extends Run<Action, never, StopHud> {
  station: Station;
  plan: Plan;
  scenery: Scenery;
  tune: Tune;
}

interface StopOptions {
  station: Station;
  shape: FieldShape;
  seats: readonly Seat[];
  shell: Shell;
  words: () => BasketWords;
  choices?: Keepsakes['choices'];
  /** Called as each is won, so that it is kept however the try ends. */
  onStars: (stars: number) => void;
}

/** Joins a stop's rules to its pictures, controls and sounds. */
export async function loadStop({
  station,
  shape,
  seats,
  shell,
  words,
  choices,
  onStars,
}: StopOptions): Promise<StopRun> {
  const { land } = station;
  const [open, scenery, tune] = await Promise.all([
    STAGES[land].load(),
    SCENERY[land].load(),
    TUNES[land].load(),
  ]);
  const opened = open(station.id, shape, seats);
  const { plan, state, stage } = opened;
  const looks = looksOf(land);
  const worn = wornIn(land, state, choices);
  const view = createStopView(opened, land, scenery, worn);

  const run = createRun({
    state,
    rules: {
      step: (_, inputs: readonly Input<Action>[]) => stepStop(plan, state, inputs),
      hud: () => hud(plan, state),
    },
    view: {
      ...view,
      update(events: readonly AdventureEvent[], now: number) {
        view.update(events, now);
        for (const sound of stage.update?.(events, now) ?? []) shell.speaker.play(sound);
        for (const notice of stage.noticesDue?.() ?? []) shell.announce(words()(`notices.${notice}`));
      },
    },
    pictures: await loadPictures([
      ...picturesFor(land, scenery, shape, 'endless', seats.length),
      PICNIC_PICTURES.hand,
      ...Object.values(GOAL_PICTURES),
      ...Object.values(looks).map(({ picture }) => picture),
      ...stage.pictures,
      ...worn.pictures,
    ]),
    speedMark: { slowest: 1 },
    outputs: shell,
    soundFor: (event) => stage.soundFor?.(event) ?? soundFor(event, land, plan.script.goal),
    announcementFor(event) {
      const notice = stage.noticeFor?.(event);
      return notice
        ? words()(`notices.${notice}`)
        : announcementFor(event, state, looks, words(), shell.words());
    },
    onEvent: (event) => event.type === 'starWon' && onStars(event.stars),
  });
  shell.speaker.play(START);
  return { ...run, station, plan, scenery, tune: stage.tune ?? tune };
}
