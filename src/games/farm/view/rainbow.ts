import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { ease } from '../../../sim/math.ts';
import { EFFECTS } from '../art/index.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';
import { placeOf } from './layout.ts';
import type { Moment } from './moment.ts';

const RAINBOW_SECONDS = 1.8;
/** Big enough to clear both hats. */
const SIZE = { wide: 2.3, tall: 2 };

/** It springs up behind two farmers who have watered a plot together. */
export function drawRainbow(painter: Painter, moment: Moment, plot: number): void {
  const { recent, shape, time, isMotionReduced } = moment;
  const since =
    recent.since(time, (event) => event.type === 'wateredTogether' && event.plot === plot) - LANDING_SECONDS;
  if (since < 0 || since > RAINBOW_SECONDS) return;
  const { stand, aside } = placeOf(shape, plot);
  painter.sprite(EFFECTS.rainbow, (stand.x + aside.x) / 2, stand.y - 10, {
    size: SIZE[shape],
    pivot: 1,
    scaleX: isMotionReduced ? 1 : ease(since, 0, 0.2) + wobble(since) * 0.15,
    alpha: ease(since, 0, 0.1) * ease(RAINBOW_SECONDS - since, 0, 0.4),
  });
}
