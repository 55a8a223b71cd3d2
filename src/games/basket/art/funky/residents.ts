import { HUM, MIAOW, SCRATCH, TRUMPET } from '../../audio/calls.ts';
import { at, BACKDROP_SIZES, type Residents } from '../residents.ts';
import cat from './cat.svg';
import elephant from './elephant.svg';
import giraffe from './giraffe.svg';
import octopus from './octopus.svg';

const OCTOPUS = { picture: octopus, answer: SCRATCH, height: 137 };
const GIRAFFE = { picture: giraffe, answer: HUM, height: 221 };
const ELEPHANT = { picture: elephant, answer: TRUMPET, height: 153 };
const CAT = { picture: cat, answer: MIAOW, height: 84 };

export const RESIDENTS: Residents = {
  wide: {
    ...BACKDROP_SIZES.wide,
    creatures: [
      at(OCTOPUS, 600, 420, 1),
      at(GIRAFFE, 240, 469, 0.95),
      at(ELEPHANT, 959, 503, 0.95),
      at(CAT, 124, 382, 1),
      at(CAT, 1076, 382, 1),
    ],
  },
  tall: {
    ...BACKDROP_SIZES.tall,
    creatures: [at(OCTOPUS, 320, 733, 0.92), at(CAT, 79, 710, 0.8), at(CAT, 561, 710, 0.8)],
  },
};
