import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const POPPY: BloomArt = {
  stem,
  neck: { x: 0, y: -102 },
  head,
  face: { x: 0, y: 0, size: 0.88 },
  petal,
};
