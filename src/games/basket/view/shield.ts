import { GOLD, ink, PLUM } from '../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { FULL_CIRCLE } from '../../../sim/math.ts';
import { EFFECTS } from '../art/effects/index.ts';
import type { Basket } from '../rules/state.ts';
import { IMMUNITY_SECONDS, IMMUNITY_WARNING_SECONDS } from '../rules/tuning.ts';
import { xOf, type Moment } from './moment.ts';

const RADIUS = 88;
/** The countdown is an arch over the basket, because the ground would hide the foot of a full ring. */
const ARCH = FULL_CIRCLE * 0.68;

/** The bubble that poison bounces off: pale for a while after a hit, golden and timed for immunity. */
export function drawShield(painter: Painter, moment: Moment, basket: Basket): void {
  const { state, art, isMotionReduced } = moment;
  const basketX = xOf(basket, moment);
  const { timers, field, lives } = state;
  const y = field.rimY - 6;
  if (lives === 0) return;
  if (timers.immunity === 0) {
    painter.sprite(EFFECTS.bubble, basketX, y, {
      alpha: Math.max(timers.grace, basket.respite) * TICK_SECONDS * 4,
    });
    return;
  }

  const seconds = timers.immunity * TICK_SECONDS;
  const isEnding = seconds <= IMMUNITY_WARNING_SECONDS;
  // Two pulses a second stays under the limit for flashing.
  const pulse = isEnding && !isMotionReduced ? (1 - Math.cos(seconds * 2 * FULL_CIRCLE)) / 2 : 0;
  painter.sprite(EFFECTS.shield, basketX, y, { alpha: 1 - pulse * 0.75, isUnsmoothed: true });

  const { context } = painter;
  const start = -FULL_CIRCLE / 4 - ARCH / 2;
  const end = start + (ARCH * seconds) / IMMUNITY_SECONDS;
  context.beginPath();
  context.arc(basketX, y, RADIUS, start, end);
  ink(context, PLUM, 11);
  ink(context, isEnding ? '#ff7d8f' : GOLD, 6);
  const [charm] = art.things.power.pictures;
  painter.sprite(charm, basketX + Math.cos(end) * RADIUS, y + Math.sin(end) * RADIUS, { size: 0.5 });
}

/** The last seconds of immunity, counted down where the player is looking. */
export function drawLastSeconds(painter: Painter, moment: Moment, basket: Basket): void {
  const { state } = moment;
  const seconds = state.timers.immunity * TICK_SECONDS;
  if (seconds === 0 || seconds > IMMUNITY_WARNING_SECONDS) return;
  const digit = Math.ceil(seconds);
  const size = Math.round(62 - (digit - seconds) * 16);
  painter.text(String(digit), xOf(basket, moment), state.field.rimY - RADIUS - 44, size, '#ff9aa8');
}
