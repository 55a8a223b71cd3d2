import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_BLUEBELL: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 11, y: -70 }, thirsty: { x: 19, y: -58 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 3, size: 1.05 },
};
