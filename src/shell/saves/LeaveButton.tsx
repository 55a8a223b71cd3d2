import type { SaveProblem } from '../../runtime/saves/storage.ts';
import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';
import { isSaving } from './SaveNotice.tsx';

/** Leaves a run that saves itself. It promises to save only if it can. */
export function LeaveButton({ problem, onLeave }: { problem: SaveProblem | null; onLeave: () => void }) {
  const t = useShellWords();
  return (
    <Button icon={isSaving(problem) ? 'leave' : 'unsaved'} onClick={onLeave}>
      {t(isSaving(problem) ? 'pause.saveAndLeave' : 'pause.leaveUnsaved')}
    </Button>
  );
}
