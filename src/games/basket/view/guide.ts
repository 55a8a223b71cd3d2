import type { Painter } from '../../../runtime/canvas/painter.ts';
import { toTicks } from '../../../sim/game.ts';
import { ease } from '../../../sim/math.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { PICNIC_PICTURES } from '../art/picnic/index.ts';
import { TREAT_WAITS_SECONDS } from '../rules/tuning.ts';
import type { Moment } from './moment.ts';

const IDLE_SECONDS = 3;
const TAP_SECONDS = 1.1;
/** A treat that has waited longer would be gone before a slow hand got there. */
const FRESH_TICKS = toTicks(TREAT_WAITS_SECONDS / 2);

/** For a basket that has stood still a while, a hand taps under the next treat that it would miss. */
export function drawGuide(painter: Painter, { state, time, isMotionReduced }: Moment, movedAt: number): void {
  const { basket, field, things } = state;
  const alpha = ease(time - movedAt, IDLE_SECONDS, IDLE_SECONDS + 0.3);
  if (!basket.handling.isGuided || alpha === 0) return;
  const treat = things.find(
    ({ kind, x, y, waited }) =>
      kind === 'treat' &&
      y > 0 &&
      waited < FRESH_TICKS &&
      Math.abs(x - basket.x) > basket.handling.treatReach,
  );
  if (!treat) return;

  const beat = isMotionReduced ? 0.2 : (time / TAP_SECONDS) % 1;
  const lift = Math.sin(ease(beat, 0.3, 1) * Math.PI) * 14;
  const y = field.rimY - 4;
  // It reaches out from the middle, so that no edge cuts it off.
  const side = treat.x < field.width / 2 ? 1 : -1;
  painter.sprite(EFFECTS.ring, treat.x, y, { scaleX: 0.4 + beat, alpha: alpha * (1 - beat) * 2 });
  painter.sprite(PICNIC_PICTURES.hand, treat.x + side * (6 + lift), y + lift, {
    size: 1.15,
    pivot: 0,
    scaleX: side,
    scaleY: 1,
    angle: -0.8 * side,
    alpha,
  });
}
