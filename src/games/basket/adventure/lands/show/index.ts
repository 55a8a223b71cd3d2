import type { Effect } from '../../../../../runtime/audio/effect.ts';
import type { Tune } from '../../../../../runtime/audio/tune.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { burst, createParticles, type Particle } from '../../../../../runtime/canvas/particles.ts';
import { EFFECTS } from '../../../art/effects/index.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { createCues, soundsAt, type Cue } from '../kit/cues.ts';
import type { Notice, Stage } from '../land.ts';
import type { Act, ShowScript } from './act.ts';
import { SHOW_PICTURES } from './art/index.ts';
import { drawRosette } from './parts.ts';
import { createPerformer, type Manner } from './performer.ts';
import { TA_DA } from './sounds.ts';

/** Who waits at a land's last stop. */
export interface Star<Written extends ShowScript = ShowScript> {
  draw: (painter: Painter, moment: Moment, manner: Manner, script: Written) => void;
  pictures: readonly string[];
  /** For the fireworks after the last part. */
  confetti: readonly string[];
  /** Sparks and smoke of her own. */
  burstsIn?: (act: Act, state: AdventureState) => Cue<Particle[]>[];
  call: Effect;
  throwSound: Effect;
  /** In place of the stage's. */
  tune?: Tune;
  /** One for each part. */
  notices: readonly [Notice, Notice, Notice];
}

/** A stage calls this where its star belongs among its other pictures. At a stop without one, it draws nothing. */
export type DrawStar = (painter: Painter, moment: Moment) => void;

/** She calls out as she comes on, and as each fanfare ends. */
const CALL_SECONDS = 0.7;
/** Across the field, in turn. */
const FIREWORKS = [0.5, 0.2, 0.8, 0.35, 0.65, 0.1, 0.9];

function soundsOf(
  { call, throwSound }: Pick<Star, 'call' | 'throwSound'>,
  { parts, throws }: Act,
): Cue<Effect>[] {
  const turns = [...parts.map(({ at }) => at), parts[2].until];
  return [
    ...soundsAt(turns, TA_DA),
    ...[0, ...turns].map((at): Cue<Effect> => [at + CALL_SECONDS, call]),
    ...throws.map(({ at }): Cue<Effect> => [at, throwSound]),
  ];
}

function fireworksOf(
  confetti: Star['confetti'],
  { parts }: Act,
  { field }: AdventureState,
): Cue<Particle[]>[] {
  return FIREWORKS.map((x, turn) => [
    parts[2].until + turn * 0.4,
    burst({ x: x * field.width, y: field.rimY * 0.55 }, [EFFECTS.spark, ...confetti], 14, 560),
  ]);
}

/** Adds a land's star to its stage, at the stop whose script has an act. */
export function starring<Written extends ShowScript>(
  star: Star<Written>,
  createStage: (plan: Plan<Written>, state: AdventureState, drawStar: DrawStar) => Stage,
) {
  return (plan: Plan<Written>, state: AdventureState): Stage => {
    const { act } = plan.script;
    if (!act) return createStage(plan, state, () => {});

    const performer = createPerformer(plan, state, act);
    const particles = createParticles();
    const soundsDue = createCues(state, soundsOf(star, act));
    const burstsDue = createCues(state, [
      ...(star.burstsIn?.(act, state) ?? []),
      ...fireworksOf(star.confetti, act, state),
    ]);
    const stage = createStage(plan, state, (painter, moment) => {
      const manner = performer.mannerAt(moment);
      star.draw(painter, moment, manner, plan.script);
      drawRosette(painter, manner, moment);
      if (!moment.isMotionReduced) particles.draw(painter, moment.time);
    });

    return {
      ...stage,
      pictures: [...stage.pictures, ...star.pictures, ...star.confetti, ...Object.values(SHOW_PICTURES)],
      tune: star.tune ?? stage.tune,
      noticeFor: (event) =>
        event.type === 'spellBegan' ? star.notices[event.spell] : stage.noticeFor?.(event),
      update(events, now) {
        performer.update(events, now);
        particles.sweep(now);
        particles.add(burstsDue().flat(), now);
        return [...(stage.update?.(events, now) ?? []), ...soundsDue()];
      },
    };
  };
}
