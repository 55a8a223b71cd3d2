import type { LandArt } from '../types.ts';
import backdropTall from './backdrop-tall.svg';
import backdropWide from './backdrop-wide.svg';
import cupcakeViolet from './cupcake-violet.svg';
import cupcake from './cupcake.svg';
import rainbowCandy from './rainbow-candy.svg';
import rainbowLolly from './rainbow-lolly.svg';
import { RESIDENTS } from './residents.ts';
import star from './star.svg';
import stormCloud from './storm-cloud.svg';
import thunderCloud from './thunder-cloud.svg';

export const unicorn: LandArt = {
  backdrop: { wide: backdropWide, tall: backdropTall },
  residents: RESIDENTS,
  things: {
    treat: {
      pictures: [cupcake, rainbowCandy, cupcakeViolet, rainbowLolly],
    },
    poison: { pictures: [stormCloud, thunderCloud] },
    power: { pictures: [star] },
  },
};
