import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const STARFLOWER: BloomArt = {
  stem,
  neck: { x: 0, y: -106 },
  head,
  face: { x: 0, y: 0, size: 1 },
  petal,
};
