import type { FlowerArt } from '../../types.ts';
import { GROWN_CACTUS } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const CACTUS: FlowerArt = {
  ...GROWN_CACTUS,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_CACTUS.stem, thirsty: stemThirsty },
  petal,
};
