import type { Painter } from '../../../runtime/canvas/painter.ts';
import { toTicks } from '../../../sim/game.ts';
import { ease } from '../../../sim/math.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { PICNIC_PICTURES } from '../art/picnic/index.ts';
import { nearestBasket } from '../rules/basket.ts';
import { isHeld, placeUnder, SIDES } from '../rules/giants.ts';
import { ROUNDS } from '../rules/rounds.ts';
import type { Basket, BasketState } from '../rules/state.ts';
import { GIANT_HALF_WIDTH, TREAT_WAITS_SECONDS } from '../rules/tuning.ts';
import type { Character } from './character.ts';
import type { Moment } from './moment.ts';

const IDLE_SECONDS = 3;
const TAP_SECONDS = 1.1;
/** A treat that has waited longer would be gone before a slow hand got there. */
const FRESH_TICKS = toTicks(TREAT_WAITS_SECONDS / 2);

/** Where a basket is wanted: under the free end of a giant treat, or else at the next treat that will wait for it. */
function goalFor(state: BasketState, basket: Basket): number | undefined {
  const { baskets, giants, things } = state;
  const [giant] = giants;
  if (giant && giant.y > 0) {
    const free = SIDES.filter((end) => !isHeld(state, giant, end));
    const side = free.at(basket.x < giant.x ? 0 : -1);
    const isThere = Math.abs(basket.x - giant.x) <= GIANT_HALF_WIDTH;
    return side === undefined || isThere ? undefined : placeUnder(giant.x, side);
  }
  if (ROUNDS[state.round].waitSeconds === 0) return undefined;
  return things.find(
    ({ kind, x, y, waited }) =>
      kind === 'treat' &&
      y > 0 &&
      waited < FRESH_TICKS &&
      nearestBasket(baskets, x) === basket &&
      Math.abs(x - basket.x) > basket.handling.treatReach,
  )?.x;
}

/** For a basket that has stood still a while, a hand taps where it should go. With two, it wears the seat's mark. */
export function drawGuide(
  painter: Painter,
  { state, time, isMotionReduced }: Moment,
  { basket, outfit, movedAt }: Character,
  guideTo = (_seat: number) => goalFor(state, basket),
): void {
  const { field } = state;
  const alpha = ease(time - movedAt, IDLE_SECONDS, IDLE_SECONDS + 0.3);
  const x = basket.handling.isGuided && alpha > 0 ? guideTo(basket.seat) : undefined;
  if (x === undefined) return;

  const beat = isMotionReduced ? 0.2 : (time / TAP_SECONDS) % 1;
  const lift = Math.sin(ease(beat, 0.3, 1) * Math.PI) * 14;
  const y = field.rimY - 4;
  // It reaches out from the middle, so that no edge cuts it off.
  const side = x < field.width / 2 ? 1 : -1;
  painter.sprite(EFFECTS.ring, x, y, { scaleX: 0.4 + beat, alpha: alpha * (1 - beat) * 2 });
  painter.sprite(PICNIC_PICTURES.hand, x + side * (6 + lift), y + lift, {
    size: 1.15,
    pivot: 0,
    scaleX: side,
    scaleY: 1,
    angle: -0.8 * side,
    alpha,
  });
  if (outfit.mark) painter.sprite(outfit.mark.picture, x + side * (48 + lift), y + 42 + lift, { alpha });
}
