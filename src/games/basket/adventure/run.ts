import type { Tune } from '../../../runtime/audio/tune.ts';
import { createRun, type Run } from '../../../runtime/run.ts';
import type { Shell } from '../../../shell/mount/store.ts';
import type { Input } from '../../../sim/game.ts';
import type { Scenery } from '../art/types.ts';
import { START } from '../audio/index.ts';
import { TUNES } from '../audio/tunes/index.ts';
import type { Action } from '../rules/state.ts';
import type { BasketWords } from '../words/index.ts';
import type { Station } from './journey.ts';
import { looksOf } from './lands/index.ts';
import type { AdventureEvent } from './rules/events.ts';
import { hud, type StopHud } from './rules/hud.ts';
import type { Plan } from './rules/plan.ts';
import { stepStop } from './rules/step.ts';
import { soundFor } from './sounds.ts';
import { stageStop, type StopSetting } from './staging.ts';
import { announcementFor } from './words.ts';

export interface StopRun extends Run<Action, never, StopHud> {
  station: Station;
  plan: Plan;
  scenery: Scenery;
  tune: Tune;
}

interface StopOptions extends StopSetting {
  shell: Shell;
  words: () => BasketWords;
  /** Called as each is won, so that it is kept however the try ends. */
  onStars: (stars: number) => void;
}

/** Joins a stop's rules to its pictures, controls and sounds. */
export async function loadStop({ shell, words, onStars, ...setting }: StopOptions): Promise<StopRun> {
  const { station } = setting;
  const { land } = station;
  const [{ plan, state, stage, scenery, view, pictures }, tune] = await Promise.all([
    stageStop(setting),
    TUNES[land].load(),
  ]);
  const looks = looksOf(land);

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
    pictures,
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
