import { useEffect, useState } from 'react';
import type { Claim, Resumable } from '../runtime/resumable.ts';
import type { Save, SaveFormat } from '../runtime/saves.ts';
import { ConfirmScreen } from './ConfirmScreen.tsx';
import type { Pace } from './run.ts';
import { useShell } from './store.ts';
import { useRun } from './use-run.ts';
import { useSave } from './use-save.ts';

/** What a run needs to take up a saved state, or a new one. */
export interface Resumed<State> {
  state: State;
  pace: Pace;
  updateSave: Save<Resumable<State>>['update'];
}

/** A run that saves itself, and the save that it can be continued from. */
export function useResumable<State, GameRun extends Claim>(
  format: SaveFormat<Resumable<State>>,
  load: (resumed: Resumed<State>) => Promise<GameRun>,
) {
  const { data, problem, update } = useSave(format, useShell().props.storageKey);
  const { run, start, end } = useRun<GameRun>();
  const [stayedIn, setStayedIn] = useState<GameRun | null>(null);
  const isOvertaken = run !== null && data.turn > run.turn;

  const begin = (state: State, slowest = 1) => start(load({ state, pace: { slowest }, updateSave: update }));
  const carryOn = () => data.state && begin(structuredClone(data.state), data.slowest);

  return {
    run,
    begin,
    carryOn,
    end,
    saved: data.state,
    problem: isOvertaken ? 'overtaken' : problem,
    /** Asked when another tab or embed has taken the run up. */
    question: isOvertaken && run !== stayedIn && (
      <ConfirmScreen
        title="Newer game!"
        message="This game has been played somewhere else since, and that one is being saved."
        keepLabel="Continue the newer one"
        confirmLabel="Play on here, unsaved"
        onKeep={carryOn}
        onConfirm={() => setStayedIn(run)}
      />
    ),
  } as const;
}

/** Whatever stops the loop, be it a pause, a hidden tab or leaving, saves the run as it stands. */
export function useSaveOnStop(run: Claim, isRunning: boolean): void {
  useEffect(() => (isRunning ? run.save : undefined), [run, isRunning]);
}
