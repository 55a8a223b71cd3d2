import { ink } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { burst, createParticles } from '../../../../../runtime/canvas/particles.ts';
import { times } from '../../../../../sim/lists.ts';
import { EFFECTS } from '../../../art/effects/index.ts';
import heart from '../../../art/unicorn/confetti-heart.svg';
import rainbow from '../../../art/unicorn/confetti-rainbow.svg';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureEvent } from '../../rules/events.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { FINALE, partOf, PARTS, type Act } from '../kit/act.ts';
import { createCues, type Cue } from '../kit/cues.ts';
import { atJoint, createPerformer } from '../kit/performer.ts';
import { drawLamps, drawRosette, PART_PICTURES } from '../show/parts.ts';
import perch from './art/perch.svg';
import { HORN } from './dance.ts';
import { drawUnicorn, UNICORN_PICTURES } from './figure/index.ts';
import { strengthOf, WARNING_SECONDS, type WindyScript } from './wind.ts';

export const SHOW_PICTURES = [...UNICORN_PICTURES, ...PART_PICTURES, perch, heart, rainbow];

const STRIPES = ['#ff8fb4', '#ffbe85', '#fff09a', '#9ceec4', '#8fd3ff', '#b9a0ff'];
/** From her middle down to her hooves. */
const HOOVES = 78;

/** The rainbow that she gallops on, which is where she has been in the last second or so. */
function drawWake({ context }: Painter, act: Act, seconds: number, growth: number): void {
  const points = times(12, (step) => act.stanceAt(seconds + 0.15 - step * 0.13));
  for (const [stripe, colour] of STRIPES.entries()) {
    context.beginPath();
    for (const [step, { x, y }] of points.entries())
      context.lineTo(x, y + (HOOVES + stripe * 6) * growth + Math.sin(seconds * 4 - step * 0.6) * step * 0.8);
    ink(context, colour, 6.5 * growth);
  }
}

/** The unicorn of the last stop, with her rainbow, her cloud and her sparkles. */
export function createShow(plan: Plan<WindyScript>, state: AdventureState, act: Act) {
  const { width, rimY } = state.field;
  const performer = createPerformer(plan, state, act);
  const particles = createParticles();
  const horn = partOf(act.stanceAt, HORN);
  const confetti = [heart, rainbow, EFFECTS.spark] as const;
  const fireworks = [0.2, 0.8, 0.35, 0.65, 0.1, 0.9, 0.5];
  const due = createCues(state, [
    ...act.throws.map((at): Cue<Parameters<typeof burst>> => [at, [horn(at), [EFFECTS.spark], 3, 200]]),
    ...PARTS.map(({ at }): Cue<Parameters<typeof burst>> => [at, [act.stanceAt(at), confetti, 14, 520]]),
    ...fireworks.map((x, turn): Cue<Parameters<typeof burst>> => [
      FINALE + turn * 0.4,
      [{ x: x * width, y: rimY * 0.5 }, confetti, 14, 560],
    ]),
  ]);

  return {
    update(events: readonly AdventureEvent[], now: number): void {
      performer.update(events, now);
      particles.sweep(now);
      for (const each of due()) particles.add(burst(...each), now);
    },

    draw(painter: Painter, moment: Moment): void {
      const manner = performer.mannerAt(moment);
      const { x, y, seconds, growth } = manner;
      const rear = plan.script.gusts.reduce(
        (sum, { at, until }) => sum + strengthOf({ at: at - WARNING_SECONDS, until }, seconds),
        0,
      );
      if (seconds > 0.8 && !state.isOver) drawWake(painter, act, seconds, growth);
      painter.sprite(perch, x, y + (HOOVES + 14) * growth, { scaleX: growth * 0.9 });
      drawUnicorn(painter, manner, state.isOver ? 0 : rear);
      if (manner.part > 0) atJoint(painter, x, y, 0, () => drawLamps(painter, manner, HOOVES + 32));
      drawRosette(painter, manner, moment);
      if (!moment.isMotionReduced) particles.draw(painter, moment.time);
    },
  };
}
