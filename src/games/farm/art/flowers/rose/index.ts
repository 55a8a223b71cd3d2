import type { FlowerArt } from '../../types.ts';
import { GROWN_ROSE } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const ROSE: FlowerArt = {
  ...GROWN_ROSE,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_ROSE.stem, thirsty: stemThirsty },
  petal,
};
