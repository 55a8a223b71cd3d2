import type { SaveProblem } from '../../runtime/saves/storage.ts';
import { Icon } from '../ui/Icon.tsx';
import { useShellWords } from '../words/index.ts';

/** A damaged save is put aside by the next write, which then goes through. */
export const isSaving = (problem: SaveProblem | null) => problem === null || problem === 'damaged';

/** While `isQuiet` it is a small sign in the corner, which keeps out of the game's way. */
export function SaveNotice({ problem, isQuiet }: { problem: SaveProblem | null; isQuiet: boolean }) {
  const t = useShellWords();
  if (!problem || (isQuiet && isSaving(problem))) return null;
  return (
    <output className={isQuiet ? 'dda-unsaved' : 'dda-notice'}>
      <Icon name="unsaved" />{' '}
      <span className={isQuiet ? 'dda-unseen' : undefined}>{t(`saves.problems.${problem}`)}</span>
    </output>
  );
}
