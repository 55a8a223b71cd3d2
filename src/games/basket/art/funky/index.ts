import type { LandArt } from '../types.ts';
import backdropTall from './backdrop-tall.svg';
import backdropWide from './backdrop-wide.svg';
import dullBlock from './dull-block.svg';
import dullBurr from './dull-burr.svg';
import dullShard from './dull-shard.svg';
import iceCreamCone from './ice-cream-cone.svg';
import iceLolly from './ice-lolly.svg';
import { RESIDENTS } from './residents.ts';
import sundae from './sundae.svg';
import sunglasses from './sunglasses.svg';

export const funky: LandArt = {
  backdrop: { wide: backdropWide, tall: backdropTall },
  residents: RESIDENTS,
  things: {
    treat: { pictures: [iceCreamCone, iceLolly, sundae] },
    poison: { pictures: [dullBurr, dullBlock, dullShard] },
    power: { pictures: [sunglasses] },
  },
};
