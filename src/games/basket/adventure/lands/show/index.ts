import type { Effect } from '../../../../../runtime/audio/effect.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { createCues, soundsAt } from '../kit/cues.ts';
import type { Notice, Stage } from '../land.ts';
import { SHOW_PICTURES } from './art/index.ts';
import { createJuggler, type Bearing } from './juggler.ts';
import { drawRosette } from './parts.ts';
import type { Course, ShowScript } from './script.ts';
import { FLING, TA_DA } from './sounds.ts';

interface Star {
  draw: (painter: Painter, moment: Moment, bearing: Bearing, course: Course) => void;
  pictures: readonly string[];
  call: Effect;
  /** What is announced as each part begins. */
  words: readonly [Notice, Notice, Notice];
}

/** He calls out once the fanfare is over. */
const CALL_SECONDS = 0.7;

/** Puts a character who throws with both hands, the monkey or the DJ, on a stage, behind all that can be caught. */
export function withShow(
  stage: Stage,
  plan: Plan<ShowScript>,
  state: AdventureState,
  course: Course,
  star: Star,
): Stage {
  const { drops, goal } = plan.script;
  const juggler = createJuggler(plan, state);
  const turns = goal.kind === 'duel' ? [...goal.parts.map(({ at }) => at), goal.parts[2].until] : [];
  const cues = createCues(state, [
    ...soundsAt(turns, TA_DA),
    ...soundsAt(
      turns.map((at) => at + CALL_SECONDS),
      star.call,
    ),
    ...soundsAt(
      drops.filter(({ hand }) => hand).map(({ at }) => at),
      FLING,
    ),
  ]);
  return {
    ...stage,
    pictures: [...stage.pictures, ...star.pictures, ...Object.values(SHOW_PICTURES)],
    noticeFor: (event) => (event.type === 'spellBegan' ? star.words[event.spell] : undefined),
    far(painter, moment) {
      stage.far?.(painter, moment);
      const bearing = juggler.bearingAt(moment, course);
      star.draw(painter, moment, bearing, course);
      drawRosette(painter, bearing, moment);
    },
    update(events, now) {
      juggler.note(events, now);
      return [...(stage.update?.(events, now) ?? []), ...cues()];
    },
  };
}
