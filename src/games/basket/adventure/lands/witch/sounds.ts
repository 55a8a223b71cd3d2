import type { Instrument } from '../../../../../runtime/audio/instrument.ts';
import { CELESTA, MARIMBA } from '../../../../../runtime/audio/instruments.ts';
import { loose, phrase } from '../../../../../runtime/audio/phrase.ts';

/** Slides onto its note from so many semitones away. */
const slide = (semitones: number, seconds: number): Instrument => ({
  attack: 0.01,
  release: 0.1,
  bend: { semitones, seconds },
  layers: [{ wave: 'triangle', level: 1 }],
});

export const WITCH_SOUNDS = {
  squeak: loose(phrase(slide(-6, 0.05), 0.22, 0.08, 'A6 . A6 . A6'), 1),
  dive: loose(phrase(slide(19, 0.5), 0.2, 0.45, 'D4'), 1),
  snuff: phrase(MARIMBA, 0.3, 0.1, 'A4 G4 D4 -'),
  peep: phrase(slide(-12, 0.12), 0.22, 0.12, 'D5 A5'),
  dawn: phrase(CELESTA, 0.22, 0.13, 'D5 G5 A5 D6 G6 A6 - -'),
};

/** It comes with every throw, so it keeps under the tune. */
export const PLOP = loose(phrase(slide(-9, 0.06), 0.075, 0.1, 'A4'), 3);
