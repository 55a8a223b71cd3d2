import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import type { Sheep } from '../../art/characters/sheep.ts';
import { EFFECTS } from '../../art/index.ts';
import { squash } from '../puppet.ts';
import { drawFigure } from './index.ts';
import { idle, restingPose } from './pose.ts';
import { ACTS } from './stances.ts';

const TWIRL = { seconds: 0.55, height: 22 };
const CHEER_SECONDS = 1.3;
const SPARKS = 8;

interface Fitting {
  time: number;
  /** Seconds since something was put on. */
  sinceChanged: number;
  isMotionReduced: boolean;
}

/** A sheep trying things on, in its parts' own units. It jumps, twirls and cheers at each. */
export function drawModel(painter: Painter, sheep: Sheep, fitting: Fitting): void {
  const { context } = painter;
  const { time, sinceChanged, isMotionReduced } = fitting;
  const { pose, blend } = restingPose();
  const twirl = isMotionReduced ? 1 : Math.min(sinceChanged / TWIRL.seconds, 1);
  const cheer = ease(sinceChanged, CHEER_SECONDS + 0.3, CHEER_SECONDS);
  blend({ eyes: 'wide' }, 1);
  idle({ time, isMotionReduced }, cheer === 0, blend);
  blend(isMotionReduced ? { eyes: 'happy', mouth: 'grin' } : ACTS.cheering, cheer);
  const landing = twirl === 1 && !isMotionReduced ? wobble(sinceChanged - TWIRL.seconds) : 0;
  pose.cap -= 0.5 * landing;

  context.save();
  context.translate(0, -4 * TWIRL.height * twirl * (1 - twirl));
  context.scale(sheep.size * Math.cos(ease(twirl, 0, 1) * FULL_CIRCLE), sheep.size);
  squash(painter, pose.squash + 0.16 * landing);
  drawFigure(painter, sheep, pose);
  context.restore();

  if (isMotionReduced || sinceChanged > 1) return;
  const reach = 30 + 52 * Math.sqrt(sinceChanged);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark * FULL_CIRCLE) / SPARKS + sinceChanged;
    painter.sprite(EFFECTS.spark, reach * Math.cos(angle), reach * Math.sin(angle) - 76, {
      scaleX: 0.7 * ease(sinceChanged, 1, 0.5),
    });
  }
}
