import type { Painter } from '../../../runtime/canvas/painter.ts';
import { ease } from '../../../sim/math.ts';
import { EFFECTS } from '../art/index.ts';
import type { FarmEvent } from '../rules/events.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';
import { placeOf } from './layout.ts';
import type { Moment } from './moment.ts';
import { heightOf } from './plant.ts';
import { isAt, type ShownPlot } from './shown-plot.ts';

const SPOTLIGHT_SECONDS = 2.4;

export const isRareBloom = (event: FarmEvent) => event.type === 'bloomed' && event.isRare;

/** From 0 to 1 and back, while a rare bloom has the garden's attention. */
export function spotlightOn({ recent, time }: Moment, plot: number): number {
  const since = recent.since(time, (event) => isRareBloom(event) && isAt(event, plot)) - LANDING_SECONDS;
  return since > SPOTLIGHT_SECONDS ? 0 : ease(since, 0, 0.25) * ease(SPOTLIGHT_SECONDS - since, 0, 0.5);
}

/** Rays behind the bloom, over scenery that is dimmed so that they shine in any weather. */
export function drawSpotlight(painter: Painter, moment: Moment, shown: ShownPlot): void {
  const { shape, time, isMotionReduced } = moment;
  const strength = spotlightOn(moment, shown.plot);
  if (strength === 0) return;
  const { context } = painter;
  const { x, y } = placeOf(shape, shown.plot).plot;
  context.save();
  context.resetTransform();
  context.globalAlpha = strength * 0.6;
  context.fillStyle = '#2c1a86';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
  painter.sprite(EFFECTS.halo, x, y - heightOf(shown.plant), {
    size: 3.6,
    angle: isMotionReduced ? 0 : time * 0.6,
    alpha: strength,
  });
}
