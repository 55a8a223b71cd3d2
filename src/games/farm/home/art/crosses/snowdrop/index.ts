import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const SNOWDROP: BloomArt = {
  stem,
  neck: { x: -10, y: -65 },
  head,
  face: { x: 0, y: 4, size: 0.95 },
  petal,
};
