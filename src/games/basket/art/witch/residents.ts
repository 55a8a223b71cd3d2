import { HOOT, LULL, MIAOW } from '../../audio/calls.ts';
import { at, BACKDROP_SIZES, type Residents } from '../residents.ts';
import cat from './cat.svg';
import moonAwake from './moon-awake.svg';
import moon from './moon.svg';
import owl from './owl.svg';

const MOON = { picture: moon, answer: { ...LULL, picture: moonAwake }, height: 140 };
const CAT = { picture: cat, answer: MIAOW, height: 63 };
const OWL = { picture: owl, answer: HOOT, height: 60 };

export const RESIDENTS: Residents = {
  wide: {
    ...BACKDROP_SIZES.wide,
    creatures: [at(MOON, 706, 304, 1), at(CAT, 344, 523, 0.8), at(OWL, 142, 505, 0.8)],
  },
  tall: {
    ...BACKDROP_SIZES.tall,
    creatures: [at(MOON, 280, 470, 1), at(CAT, 177, 844, 0.75), at(OWL, 96, 774, 0.7)],
  },
};
