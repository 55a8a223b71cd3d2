import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_CACTUS: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 0, y: -76 }, thirsty: { x: 13, y: -65 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 6, size: 1.1 },
};
