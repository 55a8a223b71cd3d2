import type { Effect } from '../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import type { Guest } from '../rules/guests.ts';
import { CALLS } from './calls.ts';
import { DROPLET, KALIMBA, OCARINA, SOIL } from './instruments.ts';

export const GUEST_CALLS: Record<Guest, Effect> = {
  mole: loose(together(phrase(SOIL, 0.32, 0.08, 'C4 E4 C4 E4'), phrase(DROPLET, 0.28, 0.08, '. . . . G5'))),
  frog: loose(phrase(MARIMBA, 0.27, 0.05, 'G3 A3 C4 . . G3 A3 E4')),
  bee: CALLS.bee,
  cloud: phrase(DROPLET, 0.3, 0.09, 'G5 E5 A5 D5 C6'),
  // A yawn.
  hedgehog: phrase(OCARINA, 0.2, 0.14, 'E5 A5 - G5 E5 C5 -'),
  glowworm: phrase(MUSIC_BOX, 0.17, 0.1, 'C6 G6 E6 A6'),
};

/** Its call, and then notes that rise like a question. */
export const askingSound = (guest: Guest) =>
  together(GUEST_CALLS[guest], after(0.75, phrase(KALIMBA, 0.2, 0.14, 'G4 A4 D5')));

/** The question's answer, and then its call. */
export const thanksSound = (guest: Guest) =>
  together(phrase(CELESTA, 0.17, 0.08, 'D5 E5 G5 C6+E6'), after(0.5, GUEST_CALLS[guest]));

export const NO_THANKS = phrase(MARIMBA, 0.27, 0.14, 'E5 C5');
export const FAREWELL = phrase(OCARINA, 0.19, 0.11, 'E5 G5 . E5 G5');
