import { PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Box } from '../../../../sim/box.ts';
import { TURN } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Moment } from '../moment.ts';

const PULSES_PER_SECOND = 2;
const STRIPE_SPACING = 40;
/** Close enough that a phone always shows one. */
const SIGN_SPACING = 260;

export const isSideways = ({ left, top, right, bottom }: Box): boolean => right - left > 2 * (bottom - top);

/** Chevrons point down a lane that something will fall along. A sideways zone gets hazard stripes. */
function traceStripes(context: CanvasRenderingContext2D, zone: Box, slide: number): void {
  const { left, top, right, bottom } = zone;
  context.beginPath();
  if (isSideways(zone)) {
    const lean = bottom - top;
    for (let x = left - lean - STRIPE_SPACING + slide; x < right; x += STRIPE_SPACING) {
      context.moveTo(x - 10, bottom + 10);
      context.lineTo(x + lean + 10, top - 10);
    }
    return;
  }
  const half = (right - left) / 2 + 10;
  for (let y = top - 2 * STRIPE_SPACING + slide; y < bottom; y += STRIPE_SPACING) {
    context.moveTo(left - 10, y);
    context.lineTo((left + right) / 2, y + 0.6 * half);
    context.lineTo(right + 10, y);
  }
}

/** See-through, because P.J., his clouds and falling shots are often in it. */
export function drawWarning(painter: Painter, { time, isCalm }: Moment, zone: Box): void {
  const { context } = painter;
  const { left, top, right, bottom } = zone;
  const width = right - left;
  const pulse = isCalm ? 0 : Math.sin(time * PULSES_PER_SECOND * TURN);

  context.save();
  context.beginPath();
  context.roundRect(left, top, width, bottom - top, 12);
  context.fillStyle = '#4a0a3850';
  context.fill();
  context.strokeStyle = PLUM;
  context.lineWidth = 7;
  context.stroke();
  context.strokeStyle = '#ffc2dc';
  context.lineWidth = 3;
  context.stroke();
  context.clip();
  traceStripes(context, zone, isCalm ? 0 : (time * 50) % STRIPE_SPACING);
  context.globalAlpha *= 0.52 + 0.1 * pulse;
  context.strokeStyle = '#ff4f8f';
  context.lineWidth = 12;
  context.stroke();
  context.restore();

  const signs = Math.ceil(width / SIGN_SPACING);
  const y = bottom - top > 100 ? bottom - 110 : top - 4;
  for (let sign = 0; sign < signs; sign++)
    painter.sprite(LUNAFUR.danger, left + (width * (sign + 0.5)) / signs, y, { scaleX: 0.94 + 0.06 * pulse });
}
