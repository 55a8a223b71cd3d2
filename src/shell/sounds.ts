import { IN_TUNE, type Effect } from '../runtime/audio/effect.ts';
import { MARIMBA } from '../runtime/audio/instruments.ts';
import { readNotes } from '../runtime/audio/notation.ts';

export const MENU_SOUNDS: Record<'move' | 'press' | 'pause', Effect> = {
  move: { notes: readNotes('G5', { instrument: MARIMBA, level: 0.26, stepSeconds: 0.04 }), wobble: 0.3 },
  press: {
    notes: readNotes('G5 C6', { instrument: MARIMBA, level: 0.26, stepSeconds: 0.06 }),
    wobble: IN_TUNE,
  },
  pause: {
    notes: readNotes('G5 C5', { instrument: MARIMBA, level: 0.26, stepSeconds: 0.09 }),
    wobble: IN_TUNE,
  },
};
