import { rungOf, type Effect } from '../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_BRASS, WOODEN_FLUTE } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import type { Friend } from '../rules/room/friend-kinds.ts';
import { air, slide, voice } from './instruments.ts';

/** The scale that a trail of feathers climbs. */
const LADDER = phrase(MUSIC_BOX, 0.28, 0.2, 'C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7').notes;

/** Past the top, it trills on the last two notes. */
export function featherSound(rung: number): Effect {
  return rungOf(LADDER, Math.min(rung, LADDER.length - 1 - (rung % 2)));
}

/** A rattle in, and a whistle out. */
const snore = (level: number) =>
  loose(
    together(
      phrase(voice(-4, 0.5, 26), level, 0.55, 'E3'),
      after(0.85, phrase(slide(7, 0.5), level * 0.6, 0.16, 'A5 G5 E5')),
    ),
    0.7,
  );

export const FIND_SOUNDS = {
  snored: snore(0.24),
  snoredNear: snore(0.36),
  allFeathersFound: after(0.2, phrase(MUSIC_BOX, 0.18, 0.07, 'C6 G5 E6 C6 G6 E6 C6+C7 - -')),
};

/** What each friend's trick sounds like. */
export const TRICK_SOUNDS: Record<Friend, Effect> = {
  narwhal: together(
    phrase(air(900, 4200, 0.6), 0.2, 0.7, 'X'),
    phrase(slide(-9, 0.1), 0.24, 0.11, 'C5 E5 G5 C6 . E6 . C6'),
  ),
  jelly: loose(phrase(slide(-10, 0.2), 0.28, 0.24, 'C4 G4 E4 C5')),
  rabbit: phrase(CELESTA, 0.2, 0.13, 'G4 A4 C5 . E5+C6 - -'),
  elephant: phrase(SOFT_BRASS, 0.32, 0.13, 'G4 C5 E5 G5 - E5 G5 - -'),
  owl: together(
    phrase(WOODEN_FLUTE, 0.26, 0.2, 'A4 . E4 E4'),
    after(0.5, phrase(MUSIC_BOX, 0.13, 0.1, 'A5 C6 D6 E6 G6 A6 -')),
  ),
  cuckoo: together(
    phrase(WOODEN_FLUTE, 0.25, 0.2, 'G5 E5 . . . E5 G5'),
    phrase(MARIMBA, 0.12, 0.2, 'C5 G4 C5 G4 C5 G4 C5'),
  ),
  dormouse: loose(phrase(slide(5, 0.07), 0.29, 0.1, 'C6 E6 . C6 G6')),
};
