import { distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import { blowBubble, isFirm } from '../player/bubble.ts';
import type { DreamState, Firefly, Level, Player } from '../state.ts';
import { FIREFLY } from '../tuning.ts';
import { barAt } from './chores.ts';
import type { Way } from './way.ts';

/** Whether he has tried for a long time and come no nearer. Time at rest does not count, so no dream plays itself. */
export function isStuck(firefly: Firefly, goal: Point, cost: number, haste: number): boolean {
  const { nearest } = firefly;
  if (!nearest || distance(nearest.goal, goal) > 0) firefly.nearest = { goal, cost };
  else if (cost < nearest.cost) Object.assign(firefly, { nearest: { goal, cost }, stuck: 0 });
  if (firefly.idle < toTicks(FIREFLY.callSeconds)) firefly.stuck += haste;
  if (firefly.stuck < toTicks(FIREFLY.rescueSeconds)) return false;
  Object.assign(firefly, { nearest: null, stuck: 0 });
  return true;
}

/** A bubble carries him on, and further each time that it is needed again. With no way, it goes straight there. */
export function rescue(
  { level }: DreamState,
  player: Player,
  firefly: Firefly,
  way: Way,
  goal: Point,
  events: DreamEvent[],
): void {
  firefly.rescues += 1;
  const landing =
    way.cost < Infinity ? landingOn(level, way.steps, firefly.rescues * FIREFLY.rescueSteps) : goal;
  if (landing) blowBubble(player, landing, events);
}

/** The first firm ground a good way on, short of any shut gate or toy block. */
function landingOn(level: Level, steps: Point[], fewestSteps: number): Point | undefined {
  const shut = steps.findIndex((step) => (barAt(level, step)?.tile ?? 'biscuit') !== 'biscuit');
  const open = shut < 0 ? steps : steps.slice(0, shut);
  return open.slice(fewestSteps).find((step) => isFirm(level.room, step)) ?? open.at(-1);
}
