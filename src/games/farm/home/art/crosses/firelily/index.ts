import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const FIRELILY: BloomArt = {
  stem,
  neck: { x: 0, y: -100 },
  head,
  face: { x: 0, y: 14, size: 0.98 },
  petal,
};
