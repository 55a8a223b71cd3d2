import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_TULIP: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 0, y: -94 }, thirsty: { x: 21, y: -69 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 8, size: 1.05 },
};
