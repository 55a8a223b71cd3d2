import { useState } from 'react';
import type { Claim, Resumable } from '../runtime/resumable.ts';
import type { SaveFormat } from '../runtime/saves.ts';
import { useShell } from './store.ts';
import { useRun } from './use-run.ts';
import { useSave } from './use-save.ts';

/** A run that saves itself, and the save that it can be continued from. */
export function useResumable<State, GameRun extends Claim>(format: SaveFormat<Resumable<State>>) {
  const { data, problem, update } = useSave(format, useShell().props.storageKey);
  const { run, start, end } = useRun<GameRun>();
  const [stayedIn, setStayedIn] = useState<GameRun | null>(null);
  const isOvertaken = run !== null && data.turn > run.turn;

  return {
    run,
    start,
    end,
    saved: data,
    update,
    problem: isOvertaken ? 'overtaken' : problem,
    /** Another tab or embed has taken the run up, and the player has yet to say what to do about it. */
    isOvertaken: isOvertaken && run !== stayedIn,
    stay: () => setStayedIn(run),
  } as const;
}
