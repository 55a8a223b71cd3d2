import { HOOT, LULL, SQUEAK } from '../../audio/calls.ts';
import { at, type Residents } from '../residents.ts';
import hedgehog from './hedgehog.svg';
import moon from './moon.svg';
import owl from './owl.svg';

const MOON = { picture: moon, answer: LULL, height: 80 };
const OWL = { picture: owl, answer: HOOT, height: 59 };
const HEDGEHOG = { picture: hedgehog, answer: SQUEAK, height: 59 };

export const RESIDENTS: Residents = {
  wide: {
    width: 1280,
    height: 720,
    creatures: [at(MOON, 1190, 90, 1), at(OWL, 140, 340, 1), at(HEDGEHOG, 1081, 652, 1)],
  },
  tall: { width: 480, height: 1040, creatures: [at(MOON, 424, 42, 0.7), at(HEDGEHOG, 89, 992, 0.7)] },
};
