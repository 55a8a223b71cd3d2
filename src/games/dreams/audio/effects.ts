import { CLAP, HAND_DRUM, WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import type { Effect } from '../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_BRASS, SOFT_PAD } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import type { Happening } from '../rules/events.ts';
import { CLOCKWORK_SOUNDS } from './clockwork.ts';
import { FIND_SOUNDS } from './finds.ts';
import { air, PILLOW, slide, voice } from './instruments.ts';
import { NIGHTMARE_SOUNDS } from './nightmares.ts';
import { WOODS_SOUNDS } from './woods-effects.ts';

const noisy = (...parts: Effect[]) => loose(together(...parts));
const puff = (level: number) => phrase(air(1800, 500, 0.16), level, 0.06, 'X');
const crunch = (level: number, hits: string) => phrase(CLAP, level, 0.045, hits);
const thump = (level: number, notes: string) => phrase(PILLOW, level, 0.09, notes);
const glow = (seconds: number) => phrase(SOFT_PAD, 0.06, seconds, 'C4+G4+E5');

const SHATTER = together(
  thump(0.3, 'C3'),
  crunch(0.3, 'X x X . x'),
  phrase(MUSIC_BOX, 0.09, 0.05, 'G6 E6 D6 A5'),
);

const LATCH = together(phrase(WOOD_BLOCK, 0.35, 0.05, 'C5 G5'), thump(0.2, 'C4'));

export const SOFT_LANDING = loose(thump(0.08, 'G3'));
export const HARD_LANDING = loose(thump(0.13, 'D3'));

/** What comes all the time stays under the music. */
const MOVES = {
  jumped: loose(phrase(slide(-7, 0.07), 0.12, 0.09, 'D5')),
  swung: noisy(phrase(air(700, 2400, 0.12), 0.16, 0.08, 'X'), phrase(slide(-9, 0.08), 0.04, 0.08, 'G4')),
  cloudSummoned: noisy(puff(0.09), phrase(MARIMBA, 0.055, 0.05, 'G5 D6')),
  emptyPuff: noisy(puff(0.13), phrase(slide(5, 0.08), 0.05, 0.08, 'A3')),
  cloudGone: noisy(puff(0.07), phrase(slide(4, 0.05), 0.04, 0.06, 'E5')),
  cloudsRefilled: phrase(CELESTA, 0.04, 0.045, 'G5 C6 E6'),
  biscuitCracked: noisy(crunch(0.16, 'X . x'), phrase(WOOD_BLOCK, 0.08, 0.09, 'A5 E5')),
  biscuitCrumbled: noisy(crunch(0.14, 'X x x . x'), phrase(WOOD_BLOCK, 0.07, 0.06, 'E5 C5 G4')),
  shotBurst: noisy(puff(0.08), phrase(WOOD_BLOCK, 0.09, 0.05, 'C5')),
};

/** Each has its own register and gesture, so that it is known without looking. */
const WARNINGS = {
  cloudFading: phrase(MUSIC_BOX, 0.19, 0.13, 'E6 D6 A5'),
  terrorCrouched: loose(phrase(voice(-3, 0.25, 24), 0.26, 0.28, 'A3'), 0.7),
  droneWoundUp: loose(phrase(voice(-12, 0.5, 12), 0.23, 0.5, 'A5'), 0.7),
  pawWarned: loose(phrase(SOFT_BRASS, 0.21, 0.11, 'A3+E4 . A3+E4 -'), 0.7),
};

const SCUFFLES = {
  hurt: noisy(thump(0.25, 'E3'), phrase(voice(3, 0.2, 11), 0.18, 0.26, 'A4')),
  terrorLunged: noisy(puff(0.2), phrase(slide(-10, 0.12), 0.3, 0.15, 'A4')),
  shotFired: loose(phrase(slide(12, 0.12), 0.29, 0.15, 'E5')),
  shotBatted: noisy(thump(0.2, 'A3'), phrase(slide(-12, 0.1), 0.27, 0.16, 'C6')),
  nightmareHit: noisy(thump(0.42, 'C4'), puff(0.2)),
  nightmareBeaten: together(puff(0.35), thump(0.25, 'G3'), phrase(MARIMBA, 0.24, 0.06, '. E5 A5 C6')),
  blockBroken: noisy(thump(0.35, 'G3'), crunch(0.3, 'X x'), phrase(WOOD_BLOCK, 0.25, 0.06, 'C5 G4 D4')),
  bossRoared: together(
    phrase(voice(-5, 0.4, 5), 0.18, 0.5, 'A3+E4 -'),
    phrase(air(300, 900, 0.8), 0.2, 0.8, 'X'),
  ),
  pawStruck: noisy(thump(0.4, 'A2'), phrase(HAND_DRUM, 0.28, 0.09, 'E3 A2')),
  maskClanged: loose(phrase(MUSIC_BOX, 0.19, 0.08, 'D5+G#5')),
};

const RING_CHIME = phrase(CELESTA, 0.17, 0.08, 'A4 B4 C5 E5 F5 A5 B5 E6 -');

/** Lunafur's ring is glass, and the rest of her is drums and breath. */
const LAIR = {
  bossStirred: together(
    phrase(HAND_DRUM, 0.3, 0.09, 'A2 . A2 E3 A2 E3 A3'),
    phrase(SOFT_BRASS, 0.2, 0.22, 'A3 A#3 E4 -'),
  ),
  bossYawned: together(
    phrase(slide(-7, 0.3), 0.22, 0.4, 'E5'),
    after(0.4, phrase(slide(9, 0.5), 0.22, 0.6, 'G4')),
    phrase(air(900, 400, 0.8), 0.1, 0.8, 'X'),
  ),
  pawLanded: after(0.15, phrase(MARIMBA, 0.24, 0.07, 'E5 A5 E5 A5')),
  pawBatted: noisy(thump(0.36, 'G3'), puff(0.16), phrase(slide(-17, 0.22), 0.24, 0.26, 'E6')),
  pieceKnocked: noisy(
    thump(0.22, 'C4'),
    crunch(0.22, 'X . x'),
    phrase(MUSIC_BOX, 0.18, 0.05, 'A5+E6 C6 E6 A6'),
  ),
  pieceFell: loose(phrase(MUSIC_BOX, 0.19, 0.09, 'E6 C6 A5')),
  ringFormed: RING_CHIME,
  ringMended: RING_CHIME,
};

const JOURNEYS = {
  sprang: loose(phrase(slide(-14, 0.18), 0.29, 0.26, 'G5')),
  cloudHooked: phrase(MARIMBA, 0.26, 0.06, 'D5 A5'),
  // A slide whistle and a drowsy sigh: a mishap, not a failure.
  fell: loose(phrase(slide(12, 0.45), 0.21, 0.5, 'C5'), 0.7),
  fainted: after(0.2, phrase(CELESTA, 0.18, 0.14, 'G5 E5 D5 C5')),
  returned: phrase(CELESTA, 0.18, 0.08, 'C5 G5'),
  doorAsked: phrase(CELESTA, 0.18, 0.1, 'G4 C5 D5 -'),
  doorEntered: together(
    phrase(air(500, 3000, 0.4), 0.12, 0.3, 'X'),
    phrase(CELESTA, 0.16, 0.06, 'C5 D5 G5 A5 D6'),
  ),
  doorLocked: loose(phrase(WOOD_BLOCK, 0.5, 0.08, 'G4 G4 . D4'), 0.7),
  keyFlew: together(
    phrase(CELESTA, 0.16, 0.07, 'G4 C5 E5 G5'),
    after(0.6, phrase(WOOD_BLOCK, 0.25, 0.07, 'E5 E5')),
  ),
  gateMoved: noisy(phrase(WOOD_BLOCK, 0.32, 0.05, 'C4 G4 D4 A4 E4 C5'), thump(0.3, '. . . . G3')),
};

/** The firefly speaks in three rising chirps, and the bubble in round, wet notes. */
const GENTLE = {
  bumped: noisy(thump(0.22, 'G3'), phrase(slide(-7, 0.12), 0.22, 0.11, 'G4 C5')),
  bubbleBlown: together(phrase(slide(-9, 0.1), 0.2, 0.1, 'C5 E5 G5 A5 C6 -'), glow(0.8)),
  bubblePopped: noisy(puff(0.15), phrase(slide(-14, 0.04), 0.3, 0.08, 'C6 G5')),
  fireflyCalled: loose(phrase(slide(-4, 0.05), 0.27, 0.08, 'A5 . A5 E6 -'), 0.7),
  fireflySetOff: together(
    phrase(slide(-4, 0.05), 0.24, 0.07, 'E5 A5 E6 -'),
    phrase(air(900, 3600, 0.35), 0.1, 0.3, 'X'),
  ),
  fireflyHelped: phrase(MUSIC_BOX, 0.17, 0.05, 'A5 C6 E6 G6 A6 -'),
};

/** The sister's hello goes up, and her goodbye comes down. */
const COMPANY = {
  joined: phrase(CELESTA, 0.18, 0.09, 'G5 E5 C6+E6 -'),
  left: phrase(CELESTA, 0.18, 0.12, 'E6 C6 G5 -'),
};

/** The funfair's are all bells and whistles. */
const FOR_TWO = {
  bellRang: phrase(CELESTA, 0.2, 0.12, 'G5+D6 - -'),
  bellsPealed: together(phrase(CELESTA, 0.2, 0.11, '. E6 C6 D6 G5 - C6+E6 - -'), glow(1)),
  flung: noisy(thump(0.25, 'C3'), phrase(slide(-19, 0.3), 0.24, 0.36, 'C6')),
  ballBatted: noisy(thump(0.24, 'C4'), phrase(slide(-7, 0.08), 0.26, 0.12, 'G5')),
  ballCaught: loose(phrase(MARIMBA, 0.24, 0.07, 'E5 C5')),
  celebrated: together(
    phrase(SOFT_BRASS, 0.26, 0.15, '. E4+G4 E4+G4 G4+C5 - E4+G4 G4+D5 - G4+C5+E5 - - - -'),
    after(1.2, phrase(MUSIC_BOX, 0.14, 0.1, 'C5 E5 G5 C6 E6 G6 E6+C7 - -')),
    glow(2.4),
  ),
  fireworkBurst: noisy(thump(0.3, 'G3'), puff(0.2), phrase(MUSIC_BOX, 0.12, 0.05, '. G6 E6 C6')),
};

/** The greater the reward, the more it makes of P.J.'s yawn. */
const REWARDS = {
  checkpoint: phrase(CELESTA, 0.19, 0.11, 'E5 G5 C6 -'),
  heartFound: phrase(MARIMBA, 0.24, 0.08, 'C5 E5 C5+A5 -'),
  keyAppeared: together(phrase(MUSIC_BOX, 0.17, 0.09, 'A4 D5 E5 A5 D6 E6 -'), glow(0.8)),
  padlockOpened: together(LATCH, phrase(MUSIC_BOX, 0.18, 0.09, '. G5 C6+E6 -')),
  lairOpened: together(LATCH, phrase(MUSIC_BOX, 0.18, 0.11, '. A4 C5 E5 A5 - C6+E6 - -'), glow(1.4)),
  maskOpened: phrase(MUSIC_BOX, 0.15, 0.08, 'A5 E6 A5 E6 A6 -'),
  starFound: together(phrase(MUSIC_BOX, 0.22, 0.1, 'E5 G5 D6 - C6+E6 - -'), glow(0.8)),
  moonFound: together(phrase(MUSIC_BOX, 0.22, 0.12, 'A4 E5 B5 - A5+E6 - -'), glow(1)),
  friendWoken: together(
    phrase(slide(-7, 0.25), 0.2, 0.3, 'G5'),
    after(0.3, phrase(CELESTA, 0.2, 0.11, 'C5 E5 G5 C6 . G5 C6+E6 - -')),
    glow(1.4),
  ),
  keyFound: together(
    phrase(CELESTA, 0.13, 0.05, 'C4 E4 G4 A4 C5 D5'),
    after(0.3, phrase(CELESTA, 0.24, 0.15, 'E5 G5 G5+D6 - - E5+C6 - - - -')),
    after(1.4, phrase(MUSIC_BOX, 0.09, 0.07, 'G5 C6 E6 G6')),
    glow(1.9),
  ),
  maskCracked: together(SHATTER, after(0.3, phrase(SOFT_BRASS, 0.31, 0.12, 'E4 G4 G4+D5 - E4+C5 - -'))),
  maskBroke: together(
    SHATTER,
    after(0.4, phrase(SOFT_BRASS, 0.26, 0.2, 'C4+E4 E4+G4 G4+D5 - - C4+G4+C5 - - - -')),
    after(1.4, phrase(MUSIC_BOX, 0.15, 0.14, 'C5 E5 G5 C6 E6 G6 E6+C7 - -')),
    glow(2.8),
  ),
};

export const SOUNDS: Record<Happening | 'gateMoved', Effect> = {
  ...MOVES,
  ...WARNINGS,
  ...SCUFFLES,
  ...NIGHTMARE_SOUNDS,
  ...LAIR,
  ...JOURNEYS,
  ...GENTLE,
  ...FOR_TWO,
  ...CLOCKWORK_SOUNDS,
  ...WOODS_SOUNDS,
  ...COMPANY,
  ...REWARDS,
  ...FIND_SOUNDS,
};
