import { useRef, useState } from 'react';
import type { Seat } from '../../../../sim/game.ts';
import type { TrialResult } from '../../trial-run.ts';
import { bestFinish, isSameRoom, type Made } from '../made.ts';
import type { Plan } from '../plan/plan.ts';
import { changed, opened } from './changes.ts';
import type { History } from './format.ts';
import type { ShelfHandle } from './use-shelf.ts';

/** A room to work on. One with no `history` is not on the shelf, and gets there only if it is changed. */
export interface Opening {
  id: string;
  made: Made;
  history?: History;
}

/** A room in the workshop, which is saved at every change. */
export function useSitting({ id, made: first, history: before }: Opening, shelf: ShelfHandle) {
  const [made, setMade] = useState(first);
  // It outlasts a change, so that undoing the change brings the finish back.
  const finished = useRef(first);
  const history = useRef(opened(id, before));

  function finishOf(plan: Plan) {
    const { finish, plan: played } = finished.current;
    return finish && isSameRoom(plan, played) ? finish : null;
  }

  function change(plan: Plan): void {
    const next = { plan, finish: finishOf(plan) };
    setMade(next);
    history.current = changed(history.current);
    shelf.write(history.current, next);
  }

  function noteFinish(plan: Plan, result: TrialResult, seats: readonly Seat[]): void {
    const best = finishOf(plan);
    const finish = bestFinish(best, result, seats);
    if (finish === best) return;
    finished.current = { plan, finish };
    const isOnShelf = before !== undefined || made.plan !== first.plan;
    if (isOnShelf) change(plan);
    else setMade({ ...made, finish });
  }

  return { made, change, noteFinish };
}
