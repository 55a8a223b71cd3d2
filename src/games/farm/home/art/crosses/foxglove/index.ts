import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const FOXGLOVE: BloomArt = {
  stem,
  neck: { x: 0, y: -114 },
  head,
  face: { x: 0, y: 18, size: 0.92 },
  petal,
};
