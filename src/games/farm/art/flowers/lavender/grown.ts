import type { GrownArt } from '../../types.ts';
import headRare from './head-rare.svg';
import head from './head.svg';
import stem from './stem.svg';

export const GROWN_LAVENDER: GrownArt = {
  stem: { watered: stem },
  neck: { watered: { x: 0, y: -105 }, thirsty: { x: 24, y: -82 } },
  head: { usual: head, rare: headRare },
  face: { x: 0, y: 16, size: 0.9 },
};
