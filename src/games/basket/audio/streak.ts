import { IN_TUNE, rungOf, type Effect } from '../../../runtime/audio/effect.ts';
import type { Instrument } from '../../../runtime/audio/instrument.ts';
import { CELESTA, CLAVINET, MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import type { Note } from '../../../runtime/audio/notation.ts';
import { phrase } from '../../../runtime/audio/phrase.ts';
import type { Land } from '../lands.ts';

const RUN_STEP_SECONDS = 0.065;

/**
 * Ten rungs of a five-note scale in the key of each land's tune. Such a scale has no semitones, so
 * catches that overlap cannot clash with each other.
 */
const LADDERS: Record<Land, readonly Note[]> = {
  unicorn: ladder(MUSIC_BOX, 0.26, 'G4 A4 B4 D5 E5 G5 A5 B5 D6 E6'),
  animal: ladder(MARIMBA, 0.32, 'F4 G4 A4 C5 D5 F5 G5 A5 C6 D6'),
  funky: ladder(CLAVINET, 0.3, 'E4 G4 A4 B4 D5 E5 G5 A5 B5 D6'),
  witch: ladder(CELESTA, 0.26, 'D4 F4 G4 A4 C5 D5 F5 G5 A5 C6'),
};

/** Climbing for ever would turn shrill, so a long streak dances on these rungs. */
const DANCE = [7, 8, 6, 7, 5, 8, 7, 9, 8, 6, 9];

export function catchSound(streak: number, land: Land): Effect {
  const rungs = LADDERS[land];
  const rung = streak <= rungs.length ? streak - 1 : DANCE[(streak - rungs.length - 1) % DANCE.length];
  return rungOf(rungs, rung ?? 0);
}

/** A run up the ladder that gains a rung for every ten catches, until it is the whole ladder. */
export function milestoneSound(streak: number, land: Land): Effect {
  const run = LADDERS[land].slice(-(4 + Math.floor(streak / 10)));
  // It begins one step late, to follow the catch that earned it; and softer, since its notes pile up.
  const notes = run.map((note, index) => ({
    ...note,
    start: (index + 1) * RUN_STEP_SECONDS,
    level: note.level * 0.7,
  }));
  return { notes, wobble: IN_TUNE };
}

function ladder(instrument: Instrument, level: number, scale: string): readonly Note[] {
  return phrase(instrument, level, 0.1, scale).notes;
}
