import type { SaveProblem } from '../../runtime/saves/storage.ts';
import { Icon } from '../ui/Icon.tsx';

const NOTICES: Record<SaveProblem, string> = {
  unavailable: 'Not being saved: this browser’s storage is blocked or full.',
  newer: 'Not being saved: your save is from a newer version. Try reloading.',
  refused: 'Not being saved: something in this game has gone wrong. Your last save is safe.',
  damaged: 'Your save could not be read. A copy of it will be kept.',
};

/** A damaged save is put aside by the next write, which then goes through. */
export const isSaving = (problem: SaveProblem | null) => problem === null || problem === 'damaged';

/** While `isQuiet` it is a small sign in the corner, which keeps out of the game's way. */
export function SaveNotice({ problem, isQuiet }: { problem: SaveProblem | null; isQuiet: boolean }) {
  if (!problem || (isQuiet && isSaving(problem))) return null;
  return (
    <output className={isQuiet ? 'dda-unsaved' : 'dda-notice'}>
      <Icon name="unsaved" /> <span className={isQuiet ? 'dda-unseen' : undefined}>{NOTICES[problem]}</span>
    </output>
  );
}
