import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const PARADISE: BloomArt = {
  stem,
  neck: { x: 0, y: -104 },
  head,
  face: { x: -6, y: 14, size: 1 },
  petal,
};
