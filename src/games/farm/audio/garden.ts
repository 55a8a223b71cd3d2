import { rungOf, type Effect } from '../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_PAD } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import type { Kind } from '../rules/kinds.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';
import { DROPLET, KALIMBA, OCARINA, SOIL, WATER, WIND_CHIME } from './instruments.ts';

export const STEP = loose(phrase(SOIL, 0.09, 0.05, 'G3'));
export const SHRUG = loose(phrase(OCARINA, 0.06, 0.07, 'D4 -'));
export const PLANT = loose(together(phrase(SOIL, 0.34, 0.11, 'E4 . C4'), phrase(DROPLET, 0.15, 0.1, 'G4')));
export const DIG = loose(together(phrase(SOIL, 0.3, 0.09, 'A3 C4'), phrase(DROPLET, 0.3, 0.1, '. . C5')));

/** A stream, with bubbles at uneven times and pitches. */
export const POUR = loose(
  together(
    phrase(WATER, 0.33, 0.4, 'X'),
    phrase(DROPLET, 0.17, 0.037, 'G5 . D6 A5 . . E6 B5 . F#6 . C6 . . G#6 . . D#6'),
  ),
);

export const SPROUT = after(LANDING_SECONDS, phrase(KALIMBA, 0.18, 0.09, 'G4 C5 D5'));

/** Two voices climb side by side and meet on a chord, as the second can's water lands. */
export const RAINBOW = after(
  LANDING_SECONDS,
  together(
    phrase(KALIMBA, 0.13, 0.08, 'C5 D5 E5 G5 . C6'),
    phrase(CELESTA, 0.11, 0.08, 'E5 G5 A5 C6 . E6+G6 - -'),
  ),
);

export const HELLO = phrase(OCARINA, 0.2, 0.12, 'G4 C5 . E5 G5 -');
export const GOODBYE = phrase(OCARINA, 0.2, 0.16, 'G5 E5 C5 -');

const BLOOMS: Record<Kind, Effect> = {
  daisy: phrase(KALIMBA, 0.19, 0.09, 'C5 E5 G5 C6'),
  tulip: phrase(CELESTA, 0.19, 0.09, 'G4 D5 G5 E5 A5'),
  cactus: phrase(MARIMBA, 0.27, 0.08, 'A4 . A4 E5 . A5'),
  bluebell: phrase(MUSIC_BOX, 0.16, 0.11, 'E6 C6 D6 G5 C6'),
  rose: phrase(CELESTA, 0.15, 0.1, 'A4 C5 E5 A5 - E5+C6'),
  lavender: phrase(OCARINA, 0.2, 0.09, 'D5 E5 G5 E5 A5 - -'),
  sunflower: phrase(KALIMBA, 0.15, 0.08, 'C4 G4 C5 E5 G5 C6+E6'),
  moonflower: phrase(MUSIC_BOX, 0.17, 0.15, 'A4 E5 D6 A5 E6'),
};

/** A sweep up two octaves, the motto on bells, and a glow under both. */
const RARE_BLOOM = together(
  phrase(KALIMBA, 0.13, 0.05, 'C4 E4 G4 A4 C5 D5 E5 G5 A5 C6'),
  after(0.55, phrase(CELESTA, 0.2, 0.13, 'G5 G5+C6 - C6+E6 - E6+G6 - - -')),
  after(1.5, phrase(MUSIC_BOX, 0.08, 0.08, 'A6 G6 E6 G6 D6 E6 C6')),
  phrase(SOFT_PAD, 0.06, 1.9, 'C4+G4+E5'),
);

export function bloomSound(kind: Kind, isRare: boolean): Effect {
  return after(LANDING_SECONDS, isRare ? RARE_BLOOM : BLOOMS[kind]);
}

/** The start of its bloom, at twice the speed; softer, since the notes pile up. */
export function kindSound(kind: Kind): Effect {
  const { notes, wobble } = BLOOMS[kind];
  return {
    notes: notes.slice(0, 3).map((note) => ({ ...note, start: note.start / 2, level: note.level * 0.8 })),
    wobble,
  };
}

const PLIPS = phrase(DROPLET, 0.32, 0.1, 'C5 D5 E5 G5 A5').notes;

export function thirstSound(plot: number): Effect {
  return rungOf(PLIPS, plot);
}

const CHIMES = phrase(WIND_CHIME, 0.045, 0.1, 'E5 G5 A5 C6 D6 E6 G6').notes;

/** Each plot picks among three chimes: with one each, a steady garden would repeat one figure for minutes. */
export function sparkleSound(plot: number): Effect {
  return rungOf(CHIMES, plot + Math.floor(Math.random() * 3));
}

export const FLUTTER = phrase(WIND_CHIME, 0.16, 0.06, 'G5 A5 G5 A5 D6');
export const GREETING = phrase(MUSIC_BOX, 0.17, 0.07, 'A5 C6 E6 D6 G6');
export const SHOWER = together(
  phrase(WATER, 0.14, 1.2, 'X'),
  phrase(DROPLET, 0.29, 0.11, 'E6 . . A5 . D6 . G5 C6 E5 A5'),
);
export const DUSK = phrase(CELESTA, 0.18, 0.24, 'E6 C6 G5 E5 A4+C5 -');
