import type { Claim, Resumable } from '../runtime/resumable.ts';
import type { SaveFormat } from '../runtime/saves.ts';
import { useShell } from './store.ts';
import { useRun } from './use-run.ts';
import { useSave } from './use-save.ts';

/** A run that saves itself, and the save that it can be continued from. */
export function useResumable<State, GameRun extends Claim>(
  format: SaveFormat<Resumable<State>>,
  onStart: (() => void) | undefined,
) {
  const { data, problem, update } = useSave(format, useShell().props.storageKey);
  const { run, start, end } = useRun<GameRun>(onStart);
  // Another tab or embed has taken the run up. The start screen offers to continue from its copy.
  if (run && data.turn > run.turn) end();
  return { run, start, end, saved: data.state, problem, update };
}
