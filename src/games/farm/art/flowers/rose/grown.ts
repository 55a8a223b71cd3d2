import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_ROSE: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 0, y: -98 }, thirsty: { x: 21, y: -74 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 10, size: 1.05 },
};
