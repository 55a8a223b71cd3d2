import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const WATERLILY: BloomArt = {
  stem,
  neck: { x: 0, y: -58 },
  head,
  face: { x: 0, y: 6, size: 0.95 },
  petal,
};
