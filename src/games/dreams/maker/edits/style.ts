import type { Look, TuneName } from '../../rules/room/room.ts';
import type { Plan } from '../plan/plan.ts';

/** A look brings its own tune, unless another has been chosen. */
export function chooseLook(plan: Plan, look: Look): Plan {
  return look === plan.look ? plan : { ...plan, look, tune: plan.tune === plan.look ? look : plan.tune };
}

export function chooseTune(plan: Plan, tune: TuneName): Plan {
  return tune === plan.tune ? plan : { ...plan, tune };
}
