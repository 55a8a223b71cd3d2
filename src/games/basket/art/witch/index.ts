import type { LandArt } from '../types.ts';
import backdropTall from './backdrop-tall.svg';
import backdropWide from './backdrop-wide.svg';
import bat from './bat.svg';
import candyCornBerry from './candy-corn-berry.svg';
import candyCorn from './candy-corn.svg';
import potion from './potion.svg';
import pumpkinGold from './pumpkin-gold.svg';
import pumpkin from './pumpkin.svg';
import { RESIDENTS } from './residents.ts';
import skull from './skull.svg';

export const witch: LandArt = {
  backdrop: { wide: backdropWide, tall: backdropTall },
  residents: RESIDENTS,
  things: {
    treat: { pictures: [candyCorn, pumpkin, candyCornBerry, pumpkinGold] },
    poison: { pictures: [skull, potion] },
    power: { pictures: [bat] },
  },
};
