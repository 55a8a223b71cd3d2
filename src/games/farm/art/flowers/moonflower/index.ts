import type { FlowerArt } from '../../types.ts';
import { GROWN_MOONFLOWER } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const MOONFLOWER: FlowerArt = {
  ...GROWN_MOONFLOWER,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_MOONFLOWER.stem, thirsty: stemThirsty },
  petal,
};
