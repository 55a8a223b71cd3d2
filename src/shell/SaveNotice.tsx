import type { SaveProblem } from '../runtime/saves.ts';

const NOTICES: Record<SaveProblem, string> = {
  unavailable: 'Not being saved: this browser’s storage is blocked or full.',
  newer: 'Not being saved: your save is from a newer version. Try reloading.',
  overtaken: 'Not being saved: a newer game is being played somewhere else.',
  damaged: 'Your save could not be read. A copy of it will be kept.',
};

export function SaveNotice({ problem }: { problem: SaveProblem | null }) {
  return problem && <output className="dda-notice">{NOTICES[problem]}</output>;
}
