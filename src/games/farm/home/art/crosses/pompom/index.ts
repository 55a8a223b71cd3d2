import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const POMPOM: BloomArt = {
  stem,
  neck: { x: 0, y: -108 },
  head,
  face: { x: 0, y: 9, size: 0.95 },
  petal,
};
