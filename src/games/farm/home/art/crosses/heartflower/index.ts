import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const HEARTFLOWER: BloomArt = {
  stem,
  neck: { x: 0, y: -104 },
  head,
  face: { x: 0, y: -4, size: 1.05 },
  petal,
};
