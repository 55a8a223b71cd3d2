import ballFirst from './ball-first.svg';
import ballSecond from './ball-second.svg';
import balloonBlue from './balloon-blue.svg';
import balloonCoral from './balloon-coral.svg';
import balloonMint from './balloon-mint.svg';
import bellRung from './bell-rung.svg';
import bell from './bell.svg';
import hookFirst from './hook-first.svg';
import hookSecond from './hook-second.svg';
import hoop from './hoop.svg';
import pivot from './see-saw-pivot.svg';
import plank from './see-saw-plank.svg';

/** What only a room for two draws. A pair is one for each seat. */
export const FAIR = {
  balls: [ballFirst, ballSecond],
  hooks: [hookFirst, hookSecond],
  balloons: [balloonBlue, balloonCoral, balloonMint],
  bell,
  bellRung,
  hoop,
  pivot,
  plank,
} as const;
