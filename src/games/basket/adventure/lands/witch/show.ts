import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { burst, createParticles, type Particle } from '../../../../../runtime/canvas/particles.ts';
import type { Point } from '../../../../../sim/game.ts';
import { ease } from '../../../../../sim/math.ts';
import { EFFECTS } from '../../../art/effects/index.ts';
import moon from '../../../art/witch/confetti-moon.svg';
import star from '../../../art/witch/confetti-star.svg';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureEvent } from '../../rules/events.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { FINALE, partOf, type Act } from '../kit/act.ts';
import { createCues, type Cue } from '../kit/cues.ts';
import { atJoint, createPerformer } from '../kit/performer.ts';
import { drawLamps, drawRosette, PART_PICTURES } from '../show/parts.ts';
import cauldron from './art/cauldron.svg';
import poof from './art/poof.svg';
import { APPEARANCES, BREWING, cauldronOf, WAND } from './brew.ts';
import { brightnessOf } from './dark.ts';
import { drawWitch, WITCH_PICTURES } from './figure/index.ts';

export const SHOW_PICTURES = [...WITCH_PICTURES, ...PART_PICTURES, cauldron, poof, moon, star];

const BELOW_BOOTS = 108;

const smoke = ({ x, y }: Point): Particle[] =>
  [-1, 0, 1].map((side) => ({
    picture: poof,
    x: x + side * 36,
    y: y - (side ? 0 : 60),
    speedX: side * 90,
    speedY: -40,
    spin: side,
    life: 0.55,
    scale: [0.7, 1.3],
  }));

/** The witch of the last stop, with her cauldron, her smoke and her sparks. */
export function createShow(plan: Plan, state: AdventureState, act: Act) {
  const { width, rimY } = state.field;
  const performer = createPerformer(plan, state, act);
  const particles = createParticles();
  const wand = partOf(act.stanceAt, WAND);
  const pot = cauldronOf(state.field);
  const confetti = [moon, star, EFFECTS.spark] as const;
  const vanishings = APPEARANCES.flatMap(({ at, until }) => [at, until - 0.25]).filter(
    (at) => at > 0 && at < FINALE,
  );
  const due = createCues(state, [
    ...act.throws.map((at): Cue<Particle[]> => [
      at,
      burst(at < BREWING.at ? wand(at) : { x: pot.x, y: pot.y - 50 }, [EFFECTS.spark], 3, 220),
    ]),
    ...vanishings.map((at): Cue<Particle[]> => [at, smoke(act.stanceAt(at))]),
    ...[BREWING.at, BREWING.until - 0.2].map((at): Cue<Particle[]> => [at, smoke(pot)]),
    ...[0.5, 0.2, 0.8, 0.35, 0.65, 0.1, 0.9].map((x, turn): Cue<Particle[]> => [
      FINALE + turn * 0.4,
      burst({ x: x * width, y: rimY * 0.55 }, confetti, 14, 560),
    ]),
  ]);

  return {
    update(events: readonly AdventureEvent[], now: number): void {
      performer.update(events, now);
      particles.sweep(now);
      particles.add(due().flat(), now);
    },

    draw(painter: Painter, moment: Moment): void {
      const manner = performer.mannerAt(moment);
      const { seconds, time, swing, growth } = manner;
      const presence = state.isOver ? 1 : Math.max(...APPEARANCES.map((each) => brightnessOf(each, seconds)));
      const brewing = brightnessOf(BREWING, seconds);
      if (presence > 0) drawWitch(painter, { ...manner, growth: growth * ease(presence, 0, 0.7) }, brewing);
      // It gulps before it spits.
      painter.sprite(cauldron, pot.x, pot.y + Math.sin(time * 2.2) * 3, {
        size: 0.85,
        scaleX: brewing * (1 - swing * 0.1),
        scaleY: brewing * (1 + swing * 0.14),
        angle: Math.sin(time * 5) * 0.04,
        alpha: brewing * 2,
      });
      if (manner.part > 0 && presence > 0.5)
        atJoint(painter, manner.x, manner.y, 0, () => drawLamps(painter, manner, BELOW_BOOTS));
      drawRosette(painter, manner, moment);
      if (!moment.isMotionReduced) particles.draw(painter, moment.time);
    },
  };
}
