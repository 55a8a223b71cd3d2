import { useStore } from 'zustand';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import type { DreamRun } from '../run.ts';

/** Shown in the dark between two rooms, if the next is slow to arrive. */
export function DoorWait({ run }: { run: DreamRun }) {
  return useStore(run.isWaiting) && <WaitSign />;
}
