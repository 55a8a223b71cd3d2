import type { Answer } from '../../runtime/answers.ts';
import { CELESTA, SOFT_BRASS, WOODEN_FLUTE } from '../../runtime/audio/instruments.ts';
import { loose, phrase } from '../../runtime/audio/phrase.ts';
import moonAwake from './moon-awake.svg';
import moonPicture from './moon.svg';
import sheepPicture from './sheep.svg';
import whalePicture from './whale.svg';

const WAKE: Answer = {
  move: 'rock',
  picture: moonAwake,
  sound: phrase(CELESTA, 0.22, 0.11, 'C5 E5 G5 C6 - G5 C6'),
};
const SING: Answer = {
  move: 'somersault',
  sound: loose(phrase(WOODEN_FLUTE, 0.24, 0.16, 'G3 - D4 - - B3 -')),
};
const BLEAT: Answer = { move: 'hop', sound: loose(phrase(SOFT_BRASS, 0.2, 0.06, 'A4 G#4 A4 G#4 A4 G4 -')) };

export const MOON = { picture: moonPicture, answer: WAKE };
const whale = { picture: whalePicture, answer: SING };
const sheep = { picture: sheepPicture, answer: BLEAT };

/** Who lives in the night sky behind the site's pages. */
export const LIFE = {
  wide: {
    width: 1280,
    height: 720,
    creatures: [
      { ...whale, x: 980, y: 218, height: 80 },
      { ...sheep, x: 1016, y: 654, height: 90 },
    ],
  },
  tall: {
    width: 480,
    height: 1040,
    creatures: [
      { ...whale, x: 190, y: 810, height: 50 },
      { ...sheep, x: 236, y: 992, height: 72 },
    ],
  },
};
