import type { FlowerArt } from '../../types.ts';
import { GROWN_LAVENDER } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const LAVENDER: FlowerArt = {
  ...GROWN_LAVENDER,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_LAVENDER.stem, thirsty: stemThirsty },
  petal,
};
