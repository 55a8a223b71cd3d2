import { dial, GOLD, ink, line, PLUM } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { ease } from '../../../../../sim/math.ts';
import { pictureOf } from '../../../art/index.ts';
import type { Moment } from '../../../view/moment.ts';
import { slideX } from '../../../view/things.ts';
import type { Conditions } from '../../rules/script.ts';
import type { Flier } from '../../rules/state.ts';
import { BEAT } from './beat.ts';
import { HANG_BEATS, LINES, lineY } from './flights.ts';
import type { FunkyDrop } from './moves.ts';

/** 1 on each beat, and gone well before the next. */
export const pulseAt = (seconds: number) => ease((seconds / BEAT) % 1, 0.6, 0);

const COLOURS = ['#ffd890', '#ff9cdc', '#b8a4ff', '#8ff4ff'] as const;
const DIAL_RADIUS = 43;

/** The lines that things rest on. A glow steps down them, one on each beat of the bar. */
export function drawStave(
  { context }: Painter,
  { isMotionReduced }: Moment,
  layout: Pick<Conditions, 'field' | 'shape'>,
  seconds: number,
): void {
  const { width, margin } = layout.field;
  const lit = LINES - (Math.floor(seconds / BEAT) % LINES);
  for (const [index, colour] of COLOURS.entries()) {
    const glow = index + 1 === lit && !isMotionReduced ? pulseAt(seconds) : 0;
    context.globalAlpha = 0.24 + glow * 0.45;
    context.fillStyle = colour;
    context.fillRect(
      -margin.side,
      lineY(layout, index + 1) - 1.5 - glow * 2,
      width + 2 * margin.side,
      3 + glow * 4,
    );
  }
  context.globalAlpha = 1;
}

/** A hanging thing has a ring that loses a quarter on each beat, and a dotted line to where it will drop. */
export function drawCountdown(
  { context }: Painter,
  moment: Moment,
  flier: Flier,
  drop: FunkyDrop,
  seconds: number,
  isWanted: boolean,
) {
  const beatsLeft = drop.beat - seconds / BEAT;
  if (beatsLeft > HANG_BEATS - 1 || beatsLeft < 0.6) return;
  const { x, y } = flier;
  const radius = DIAL_RADIUS * moment.look.thingSize;
  const colour = isWanted ? GOLD : '#d0d0d0';
  line(context, { x, y: moment.state.field.groundY - 16 }, { x, y: y + radius });
  ink(context, colour, beatsLeft < 2 ? 6 : 3, [0, 16]);
  dial(context, x, y, radius, Math.ceil(beatsLeft) / (HANG_BEATS - 1));
  ink(context, PLUM, 9);
  ink(context, colour, 5);
}

/** It lands on each beat with a squash, and leans left and right in turn. */
export function drawDancing(painter: Painter, moment: Moment, flier: Flier, seconds: number): void {
  const { art, look, lag, isMotionReduced } = moment;
  const y = flier.y - flier.speed * lag;
  const squash = isMotionReduced ? 0 : pulseAt(seconds) * 0.16;
  painter.sprite(pictureOf(art, flier), slideX(moment, flier.x - flier.speedX * lag, y), y, {
    size: look.thingSize * (flier.kind === 'poison' ? 0.88 : 1),
    scaleX: 1 + squash,
    scaleY: 1 - squash,
    angle: isMotionReduced ? 0 : Math.cos((seconds / BEAT) * Math.PI) * 0.2,
  });
}
