import { LULL, NEIGH, SQUEAK, WHINNY } from '../../audio/calls.ts';
import { at, BACKDROP_SIZES, type Residents } from '../residents.ts';
import bunny from './bunny.svg';
import foal from './foal.svg';
import moon from './moon.svg';
import unicorn from './unicorn.svg';

const MOON = { picture: moon, answer: LULL, height: 84 };
const UNICORN = { picture: unicorn, answer: NEIGH, height: 263 };
const FOAL = { picture: foal, answer: WHINNY, height: 199 };
const BUNNY = { picture: bunny, answer: SQUEAK, height: 50 };

export const RESIDENTS: Residents = {
  wide: {
    ...BACKDROP_SIZES.wide,
    creatures: [
      at(MOON, 859, 193, 0.85),
      at(UNICORN, 306, 452, 0.9),
      at(FOAL, 447, 553, 0.42),
      at(BUNNY, 938, 567, 0.8),
    ],
  },
  tall: {
    ...BACKDROP_SIZES.tall,
    creatures: [
      at(MOON, 399, 189, 1),
      at(UNICORN, 205, 772, 0.8),
      at(FOAL, 327, 857, 0.38),
      at(BUNNY, 499, 893, 0.7),
    ],
  },
};
