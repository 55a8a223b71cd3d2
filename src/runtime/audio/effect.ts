import type { Note } from './notation.ts';

export interface Effect {
  notes: readonly Note[];
  /** Each playing is up to this many semitones sharp or flat, so that repeats do not sound mechanical. */
  wobble: number;
  /** It is a piece of a tune that a game keeps in step itself, and follows the music's volume. */
  isMusic?: boolean;
}

/** Small enough that a melodic effect stays in tune with the music. */
export const IN_TUNE = 0.08;

/** One note of a written scale, counting from 0, for effects whose pitch tells a number. */
export function rungOf(ladder: readonly Note[], rung: number): Effect {
  return { notes: ladder.slice(rung, rung + 1).map((note) => ({ ...note, start: 0 })), wobble: IN_TUNE };
}

export function varied({ notes, wobble }: Effect): Note[] {
  const shift = (Math.random() * 2 - 1) * wobble;
  return notes.map((note) => ({ ...note, pitch: note.pitch + shift }));
}
