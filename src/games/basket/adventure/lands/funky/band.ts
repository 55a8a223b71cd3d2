import type { Effect } from '../../../../../runtime/audio/effect.ts';
import { CLAVINET } from '../../../../../runtime/audio/instruments.ts';
import { phrase } from '../../../../../runtime/audio/phrase.ts';
import { notesBetween, type Tune } from '../../../../../runtime/audio/tune.ts';

/** For the speaker, which would play a tune by its own clock and drift from what falls. */
export const NO_TUNE: Tune = { seconds: 1, barSeconds: 1, parts: {} };

export const ALL_CHANGE = phrase(CLAVINET, 0.28, 0.09, 'A4+D5 . A4+D5 . D5+A5 -');

/** Notes are booked this far ahead, so that they sound between ticks where they should. */
const LEAD_SECONDS = 0.04;

/**
 * Plays a tune by the stop's clock, so that it keeps step through pauses, freezes and slower play.
 * Give it the clock after each tick.
 */
export function createBand(tune: Tune, pace: number): (clock: number) => Effect[] {
  let bookedUntil = 0;
  return (clock) => {
    const due = notesBetween(tune, bookedUntil, clock + LEAD_SECONDS);
    bookedUntil = clock + LEAD_SECONDS;
    const notes = due.map((note) => ({
      ...note,
      start: Math.max(note.start - clock, 0) / pace,
      length: note.length / pace,
    }));
    return notes.length > 0 ? [{ notes, wobble: 0, isMusic: true }] : [];
  };
}
