import type { BloomArt } from '../bloom-art.ts';
import head from './head.svg';
import petal from './petal.svg';
import stem from './stem.svg';

export const DANDELION: BloomArt = {
  stem,
  neck: { x: 5, y: -110 },
  head,
  face: { x: -5, y: 4, size: 0.9 },
  petal,
};
