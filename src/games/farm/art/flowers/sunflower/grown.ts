import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_SUNFLOWER: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 0, y: -110 }, thirsty: { x: 22, y: -80 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 0, size: 0.95 },
};
