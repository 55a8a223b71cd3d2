import type { Page, Plan } from '../plan/plan.ts';

type Pile = { plan: Plan; rest: Pile } | null;

/** It has no limit: a step holds only the rows that it changed, and shares the rest with the step before. */
export interface History {
  plan: Plan;
  done: Pile;
  undone: Pile;
}

export const historyOf = (plan: Plan): History => ({ plan, done: null, undone: null });

const isSamePage = (a: Page, b: Page | undefined) => a === b || JSON.stringify(a) === JSON.stringify(b);

function isSame(a: Plan, b: Plan): boolean {
  return (
    a.look === b.look &&
    a.tune === b.tune &&
    a.pages.length === b.pages.length &&
    a.pages.every((page, index) => isSamePage(page, b.pages[index]))
  );
}

/** One step. A stroke that ends with everything as it was is none. */
export function advance(history: History, plan: Plan): History {
  if (isSame(history.plan, plan)) return history;
  return { plan, done: { plan: history.plan, rest: history.done }, undone: null };
}

export function undo(history: History): History {
  const { plan, done, undone } = history;
  return done ? { plan: done.plan, done: done.rest, undone: { plan, rest: undone } } : history;
}

export function redo(history: History): History {
  const { plan, done, undone } = history;
  return undone ? { plan: undone.plan, done: { plan, rest: done }, undone: undone.rest } : history;
}
