import type { Painter } from '../../../runtime/canvas/painter.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { ease } from '../../../sim/math.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { PAIR_PICTURES } from '../art/together/index.ts';
import { hoverY, isHeld, placeUnder, SIDES } from '../rules/giants.ts';
import type { Giant } from '../rules/state.ts';
import type { Moment } from './moment.ts';

/** Where a balloon is tied, from the middle of a giant treat. */
export const KNOT = { x: 112, y: 4 };
/** Radians by which an end sags while nobody holds it. */
const SAG = 0.13;
/** The balloons tug harder for this long before they carry it off. */
const LAST_SECONDS = 1.2;

/** Under each end, the outline of the basket that it waits for, or a light once one is there. */
export function drawPlaces(painter: Painter, { state, time, isMotionReduced }: Moment, giant: Giant): void {
  const { rimY, groundY } = state.field;
  const bounce = isMotionReduced ? 0 : Math.abs(Math.sin(time * 4));
  for (const side of SIDES) {
    const x = placeUnder(giant.x, side);
    if (isHeld(state, giant, side)) {
      painter.sprite(PAIR_PICTURES.placeTaken, x, groundY);
    } else {
      painter.sprite(PAIR_PICTURES.place, x, rimY - 1);
      painter.sprite(EFFECTS.arrow, x, rimY - 22 - bounce * 14, { size: 0.75 });
    }
  }
}

/** It hangs from two balloons, and tips toward the end that still needs a basket. */
export function drawGiant(painter: Painter, moment: Moment, giant: Giant): void {
  const { state, time, lag, isMotionReduced } = moment;
  const { context } = painter;
  const y = giant.y - giant.speed * lag;
  const nearness = ease(y, hoverY(state.field) - 160, hoverY(state.field));
  const tilt = (Number(isHeld(state, giant, -1)) - Number(isHeld(state, giant, 1))) * SAG * nearness;
  const tug = 1 + 2 * (1 - ease(giant.ticksLeft * TICK_SECONDS, 0, LAST_SECONDS));
  const sway = isMotionReduced ? 0 : Math.sin(time * 5) * tug;

  context.save();
  context.translate(giant.x, y + sway * 3);
  context.rotate(tilt + sway * 0.01);
  for (const side of SIDES) {
    const angle = side * (0.16 + sway * 0.03) - tilt;
    painter.sprite(PAIR_PICTURES.balloon, side * KNOT.x, KNOT.y, { size: 1.3, pivot: 1, angle });
  }
  painter.sprite(moment.giant, 0, 0);
  context.restore();
}
