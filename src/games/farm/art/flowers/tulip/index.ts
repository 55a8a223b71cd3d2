import type { FlowerArt } from '../../types.ts';
import { GROWN_TULIP } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const TULIP: FlowerArt = {
  ...GROWN_TULIP,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_TULIP.stem, thirsty: stemThirsty },
  petal,
};
