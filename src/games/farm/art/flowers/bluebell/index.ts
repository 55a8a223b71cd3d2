import type { FlowerArt } from '../../types.ts';
import { GROWN_BLUEBELL } from './grown.ts';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';

export const BLUEBELL: FlowerArt = {
  ...GROWN_BLUEBELL,
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { ...GROWN_BLUEBELL.stem, thirsty: stemThirsty },
  petal,
};
