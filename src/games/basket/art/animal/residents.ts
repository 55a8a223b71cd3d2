import { GROWL, GRUNT, HUM, YAWN } from '../../audio/calls.ts';
import { at, BACKDROP_SIZES, type Residents } from '../residents.ts';
import giraffe from './giraffe.svg';
import hippo from './hippo.svg';
import sloth from './sloth.svg';
import tiger from './tiger.svg';

const HIPPO = { picture: hippo, answer: GRUNT, height: 49 };
const GIRAFFE = { picture: giraffe, answer: HUM, height: 64 };
const TIGER = { picture: tiger, answer: GROWL, height: 71 };
const SLOTH = { picture: sloth, answer: YAWN, height: 70 };

export const RESIDENTS: Residents = {
  wide: {
    ...BACKDROP_SIZES.wide,
    creatures: [
      at(HIPPO, 576, 577, 0.8),
      at(GIRAFFE, 318, 443, 0.8),
      at(TIGER, 930, 552, 0.85),
      at(SLOTH, 953, 239, 0.9),
    ],
  },
  tall: {
    ...BACKDROP_SIZES.tall,
    creatures: [
      at(HIPPO, 424, 890, 0.7),
      at(GIRAFFE, 154, 757, 0.8),
      at(TIGER, 492, 856, 0.7),
      at(SLOTH, 452, 357, 0.85),
    ],
  },
};
