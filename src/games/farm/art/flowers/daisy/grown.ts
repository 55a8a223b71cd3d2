import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_DAISY: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 0, y: -90 }, thirsty: { x: 25, y: -62 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 0, size: 0.95 },
};
