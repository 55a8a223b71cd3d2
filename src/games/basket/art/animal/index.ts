import type { LandArt } from '../types.ts';
import backdropTall from './backdrop-tall.svg';
import backdropWide from './backdrop-wide.svg';
import bananaBunch from './banana-bunch.svg';
import banana from './banana.svg';
import cobra from './cobra.svg';
import coconutHalf from './coconut-half.svg';
import coconut from './coconut.svg';
import leaves from './leaves.svg';
import { RESIDENTS } from './residents.ts';
import viper from './viper.svg';

export const animal: LandArt = {
  backdrop: { wide: backdropWide, tall: backdropTall },
  residents: RESIDENTS,
  things: {
    treat: { pictures: [banana, coconut, bananaBunch, coconutHalf] },
    poison: { pictures: [cobra, viper] },
    power: { pictures: [leaves] },
  },
};
