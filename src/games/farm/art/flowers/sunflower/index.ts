import type { FlowerArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import petal from './petal.svg';
import saplingThirsty from './sapling-thirsty.svg';
import sapling from './sapling.svg';
import seed from './seed.svg';
import stemThirsty from './stem-thirsty.svg';
import stem from './stem.svg';

export const SUNFLOWER: FlowerArt = {
  seed,
  sapling: { watered: sapling, thirsty: saplingThirsty },
  stem: { watered: stem, thirsty: stemThirsty },
  neck: { watered: { x: 0, y: -110 }, thirsty: { x: 22, y: -80 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 0, size: 0.95 },
  petal,
};
