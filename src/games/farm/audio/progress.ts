import { WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import { rungOf, type Effect } from '../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import { after, phrase, together } from '../../../runtime/audio/phrase.ts';
import { KALIMBA, NYLON_GUITAR, OCARINA, WIND_CHIME } from './instruments.ts';

export const MOTTO = phrase(KALIMBA, 0.22, 0.12, 'G4 C5 - E5 - G5 -');

export const TILL = together(
  phrase(WOOD_BLOCK, 0.25, 0.06, 'G4 C5'),
  phrase(MUSIC_BOX, 0.15, 0.07, '. . G5+E6 C6+G6 - -'),
);

/** The till, backward. */
export const REFUND = together(
  phrase(MUSIC_BOX, 0.15, 0.08, 'C6+G6 G5+E6 E5+C6 -'),
  phrase(WOOD_BLOCK, 0.25, 0.07, '. . . . C5 G4'),
);

// The music has stopped by these two, so they bring their own harmony and may leave the five-note scale.
export const WELL_DONE = together(
  phrase(OCARINA, 0.19, 0.15, 'G4 C5 E5 G5 A5 - G5 A5 B5 - C6 - - - -'),
  phrase(NYLON_GUITAR, 0.12, 0.3, 'C3+E4 - F3+A4 - G3+D4 C3+G3+E4 - -'),
);

/** It ends by stepping up, in the major, like "let's try again". */
export const NEVER_MIND = together(
  phrase(OCARINA, 0.15, 0.24, 'A5 G5 E5 - D5 - E5 - -'),
  phrase(NYLON_GUITAR, 0.1, 0.48, 'F3+C4 - G3+B3 C3+G3 -'),
);

const MIX = phrase(MARIMBA, 0.26, 0.08, 'E5 G5 A5 C6 D6');

/** A note for each kind, once the bloom that earned it has been heard. */
export function mixSound(kinds: number): Effect {
  return after(0.9, { ...MIX, notes: MIX.notes.slice(0, kinds) });
}

const STARS = ['C5 E5 G5+C6 -', 'E5 G5 C6 G5+E6 -', 'G5 C6 E6 C6 E6 C6+G6 -'];

export function starSound(stars: number): Effect | null {
  const run = STARS[stars - 1];
  return run ? phrase(CELESTA, 0.17, 0.1, run) : null;
}

/** The last second comes first. Falling toward home sounds like settling down; rising would hurry. */
const COUNT = phrase(KALIMBA, 0.2, 0.3, 'D5 E5 G5 A5 C6').notes;

export function countdownSound(secondsLeft: number): Effect {
  return rungOf(COUNT, secondsLeft - 1);
}

/** After the motto, with which the wave begins. */
export const PRESENT = after(0.9, phrase(CELESTA, 0.17, 0.08, 'C5 E5 G5 C6 . E6+G6 -'));

/** As quiet as a flower's sparkles, since it comes all through a wave. */
export const FROM_HOME = phrase(WIND_CHIME, 0.045, 0.09, 'C6 E6 G6');
