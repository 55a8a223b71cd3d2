import type { FlowerArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';
import stem from './stem.svg';

export const BLUEBELL: FlowerArt = {
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { watered: stem, thirsty: stemThirsty },
  neck: { watered: { x: 11, y: -70 }, thirsty: { x: 19, y: -58 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 3, size: 1.05 },
  petal,
};
