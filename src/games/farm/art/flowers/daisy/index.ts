import type { FlowerArt } from '../../types.ts';
import { GROWN_DAISY } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const DAISY: FlowerArt = {
  ...GROWN_DAISY,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_DAISY.stem, thirsty: stemThirsty },
  petal,
};
