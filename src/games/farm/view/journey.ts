import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import { JOURNEY } from '../art/index.ts';
import { gardenRulesOf } from '../rules/modes.ts';
import type { Moment } from './moment.ts';

/** An arch through the open sky between the cottage and the tree, in field units. */
const ARCHES: Record<FieldShape, { from: Point; to: Point; rise: number; size: number; steps: number }> = {
  wide: { from: { x: 292, y: 168 }, to: { x: 690, y: 128 }, rise: 18, size: 1, steps: 14 },
  tall: { from: { x: 170, y: 122 }, to: { x: 300, y: 112 }, rise: 20, size: 0.62, steps: 8 },
};

function placeAt(shape: FieldShape, share: number): Point {
  const { from, to, rise } = ARCHES[shape];
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - rise * Math.sin(share * Math.PI) };
}

/** In place of a clock, the sun follows a trail to its bed. As `night` goes from 0 to 1, the moon takes over. */
export function drawJourney(painter: Painter, moment: Moment, night: number): void {
  const { state, shape, time, waveSeconds, isMotionReduced } = moment;
  const { to, size, steps } = ARCHES[shape];
  const share = waveSeconds / gardenRulesOf(state).waveSeconds;
  for (let step = Math.ceil(share * steps); step < steps; step++) {
    const { x, y } = placeAt(shape, step / steps);
    painter.sprite(JOURNEY.step, x, y, { size });
  }
  const { x, y } = placeAt(shape, share);
  const angle = isMotionReduced ? 0 : Math.sin(time * 1.5) * 0.1;
  painter.sprite(JOURNEY.sun, x, y, { size, angle, alpha: 1 - night });
  painter.sprite(JOURNEY.moon, x, y, { size, angle, alpha: night });
  painter.sprite(JOURNEY.bed, to.x, to.y + 20 * size, { size });
}
