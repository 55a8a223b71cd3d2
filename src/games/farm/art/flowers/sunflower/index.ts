import type { FlowerArt } from '../../types.ts';
import { GROWN_SUNFLOWER } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const SUNFLOWER: FlowerArt = {
  ...GROWN_SUNFLOWER,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_SUNFLOWER.stem, thirsty: stemThirsty },
  petal,
};
