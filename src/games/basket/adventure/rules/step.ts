import { directionOf, inputOf, TICK_SECONDS, type Input } from '../../../../sim/game.ts';
import { clamp, lerp } from '../../../../sim/math.ts';
import { moveBasket, noticeBump } from '../../rules/basket.ts';
import type { Action, Basket } from '../../rules/state.ts';
import { countDown, isStill } from '../../rules/timers.ts';
import { BASKET_HALF_WIDTH } from '../../rules/tuning.ts';
import { wearOffBoons } from './boons.ts';
import type { AdventureEvent } from './events.ts';
import { fly, setOut } from './flying.ts';
import { starsFor, type Plan } from './plan.ts';
import type { AdventureState } from './state.ts';

/** One tick of a stop. */
export function stepStop(
  plan: Plan,
  state: AdventureState,
  inputs: readonly Input<Action>[],
): AdventureEvent[] {
  const events: AdventureEvent[] = [];
  if (state.isOver) return events;
  state.ticks += 1;
  countDown(state, events);
  if (isStill(state)) return events;

  state.clock += TICK_SECONDS * plan.level.pace;
  wearOffBoons(state, events);
  for (const basket of state.baskets) steer(plan, state, basket, inputOf(inputs, basket.seat));
  noticeBump(state, events);
  fly(plan, state, events);
  setOut(plan, state, events);
  plan.errand.follow(state, events);
  judge(plan, state, events);
  return events;
}

function steer({ script, level }: Plan, state: AdventureState, basket: Basket, input: Input<Action>): void {
  const { field, clock } = state;
  state.isSteered ||= directionOf(input) !== 0 || input.pointer !== null;
  moveBasket(basket, field, input, lerp(1, script.grip?.(clock, basket.x) ?? 1, level.footing));

  const from = basket.x;
  const drift = (script.drift?.(clock, from) ?? 0) * level.footing * TICK_SECONDS;
  basket.x = clamp(from + drift, BASKET_HALF_WIDTH, field.width - BASKET_HALF_WIDTH);
  // The place where a finger lifted is carried along too, or one tap would anchor a basket for good.
  if (basket.goal !== null && input.pointer === null) basket.goal += basket.x - from;
}

/** A stop ends on its clock or with the last life. Either way, the stars won so far are hers. */
function judge(plan: Plan, state: AdventureState, events: AdventureEvent[]): void {
  const { progress } = state;
  while (progress.stars < starsFor(plan, progress.count))
    events.push({ type: 'starWon', stars: ++progress.stars });
  if (state.lives > 0 && state.clock < plan.script.seconds) return;

  for (const thing of state.things) events.push({ type: 'vanished', thing });
  state.things = [];
  for (const basket of state.baskets) basket.velocity = basket.dizzy = 0;
  state.isOver = true;
  events.push({ type: 'stopEnded', stars: progress.stars });
}
