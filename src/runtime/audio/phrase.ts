import { IN_TUNE, type Effect } from './effect.ts';
import type { Instrument } from './instrument.ts';
import { readNotes, startingAt } from './notation.ts';

export function phrase(instrument: Instrument, level: number, stepSeconds: number, text: string): Effect {
  return { notes: readNotes(text, { instrument, level, stepSeconds }), wobble: IN_TUNE };
}

export function together(...effects: Effect[]): Effect {
  return { notes: effects.flatMap(({ notes }) => notes), wobble: IN_TUNE };
}

export function after(seconds: number, effect: Effect): Effect {
  return { ...effect, notes: startingAt(seconds, effect.notes) };
}

/** For sounds that are not part of the music, so that no two are quite alike. */
export function loose(effect: Effect, semitones = 1.5): Effect {
  return { ...effect, wobble: semitones };
}
