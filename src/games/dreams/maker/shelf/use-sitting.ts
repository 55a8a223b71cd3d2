import { useEffect, useEffectEvent, useRef, useState } from 'react';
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

/** A stroke is many changes, and is written once the hand has been still for this long. */
const STILL_MS = 250;

/** A room in the workshop, which saves itself. */
export function useSitting({ id, made: first, history: before }: Opening, shelf: ShelfHandle) {
  const [plan, setPlan] = useState(first.plan);
  // It outlasts a change, so that undoing the change brings the finish back.
  const [finished, setFinished] = useState(first);
  const finishOf = (each: Plan) =>
    finished.finish && isSameRoom(each, finished.plan) ? finished.finish : null;
  const finish = finishOf(plan);
  const written = useRef({ ...first, history: opened(id, before), isOnShelf: before !== undefined });

  const save = useEffectEvent((made: Made = { plan, finish }) => {
    const last = written.current;
    if (made.plan === last.plan && (made.finish === last.finish || !last.isOnShelf)) return;
    written.current = { ...made, history: changed(last.history), isOnShelf: true };
    shelf.write(written.current.history, made);
  });

  useEffect(() => {
    const timer = setTimeout(() => save({ plan, finish }), STILL_MS);
    return () => clearTimeout(timer);
  }, [plan, finish]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('pagehide', () => save(), listening);
    document.addEventListener('visibilitychange', () => save(), listening);
    return () => {
      listening.abort();
      save();
    };
  }, []);

  function noteFinish(played: Plan, result: TrialResult, seats: readonly Seat[]): void {
    const best = bestFinish(finishOf(played), result, seats);
    if (best) setFinished({ plan: played, finish: best });
  }

  return { plan, finish, setPlan, noteFinish };
}
