import { sum } from '../../../../sim/lists.ts';
import { LIMITS } from '../../rules/room-text/mistakes.ts';
import { cellsWith, sizeOf } from './layout.ts';
import type { Plan } from './plan.ts';
import { THINGS } from './symbols.ts';

/** A room's own limits, and one on its area, so that it can be built again after every stroke. */
export const PLAN_LIMITS = {
  tiles: 40_000,
  side: LIMITS.side,
  pages: LIMITS.sections,
  things: LIMITS.things,
};

export type Limit = keyof typeof PLAN_LIMITS;

/** The first limit that a plan is past, if any. */
export function limitPassed(plan: Pick<Plan, 'join' | 'pages'>): Limit | undefined {
  if (plan.pages.length > PLAN_LIMITS.pages) return 'pages';
  const { columns, rows } = sizeOf(plan);
  if (Math.max(columns, rows) > PLAN_LIMITS.side) return 'side';
  if (columns * rows > PLAN_LIMITS.tiles) return 'tiles';
  const things = sum(plan.pages.map((page) => cellsWith(page, THINGS).length));
  return things > PLAN_LIMITS.things ? 'things' : undefined;
}
