import type { SaveProblem } from '../../runtime/saves/storage.ts';
import { Button } from '../ui/Button.tsx';
import { isSaving } from './SaveNotice.tsx';

/** Leaves a run that saves itself. It promises to save only if it can. */
export function LeaveButton({ problem, onLeave }: { problem: SaveProblem | null; onLeave: () => void }) {
  return (
    <Button icon={isSaving(problem) ? 'leave' : 'unsaved'} onClick={onLeave}>
      {isSaving(problem) ? 'Save and leave' : 'Leave unsaved'}
    </Button>
  );
}
