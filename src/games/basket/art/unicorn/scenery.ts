import { FLUTTER, WHINNY } from '../../audio/calls.ts';
import type { Scenery } from '../types.ts';
import butterfly from './butterfly.svg';
import cloud from './cloud.svg';
import confettiHeart from './confetti-heart.svg';
import confettiRainbow from './confetti-rainbow.svg';
import confettiSparkle from './confetti-sparkle.svg';
import { GUESTS } from './guests/index.ts';
import pegasus from './pegasus.svg';
import petals from './petals.svg';
import twinkle from './twinkle.svg';

const PEGASUS = { picture: pegasus, answer: WHINNY, height: 50 };
const BUTTERFLY = { picture: butterfly, answer: FLUTTER, height: 24 };

const breeze = { kind: 'drift', direction: -1, bob: 4 } as const;
const gallop = { kind: 'drift', direction: 1, bob: 16 } as const;
const fall = { kind: 'rise', height: -120 } as const;
const flutter = { kind: 'wander', x: 34, y: 14 } as const;
const shimmer = { kind: 'glow', dimmest: 0.1 } as const;

export const SCENERY: Scenery = {
  ambience: {
    wide: [
      { picture: cloud, x: 300, y: 205, motion: breeze, period: 170, phase: 0.2 },
      { picture: cloud, x: 800, y: 340, motion: breeze, period: 230, phase: 0.6, scale: 0.7 },
      { picture: cloud, x: 600, y: 90, motion: breeze, period: 140, scale: 1.2 },
      { ...PEGASUS, x: 520, y: 340, motion: gallop, period: 75, scale: 0.8 },
      { picture: petals, x: 196, y: 450, motion: fall, period: 9 },
      { picture: petals, x: 1016, y: 460, motion: fall, period: 11, phase: 0.5 },
      { ...BUTTERFLY, x: 470, y: 520, motion: flutter, period: 11, flap: 2 },
      { ...BUTTERFLY, x: 960, y: 540, motion: flutter, period: 14, scale: 0.8, flap: 2 },
      { picture: twinkle, x: 470, y: 250, motion: shimmer, period: 4 },
      { picture: twinkle, x: 730, y: 180, motion: shimmer, period: 5, phase: 0.4 },
      { picture: twinkle, x: 620, y: 370, motion: shimmer, period: 4.5, phase: 0.7 },
      { picture: twinkle, x: 388, y: 362, motion: shimmer, period: 3, scale: 1.4 },
    ],
    tall: [
      { picture: cloud, x: 300, y: 220, motion: breeze, period: 110, phase: 0.2 },
      { picture: cloud, x: 400, y: 440, motion: breeze, period: 150, phase: 0.6, scale: 0.7 },
      { ...PEGASUS, x: 300, y: 500, motion: gallop, period: 50, scale: 0.8 },
      { picture: petals, x: 524, y: 800, motion: fall, period: 9, scale: 0.8 },
      { ...BUTTERFLY, x: 370, y: 830, motion: flutter, period: 11, flap: 2 },
      { ...BUTTERFLY, x: 480, y: 860, motion: flutter, period: 14, scale: 0.8, flap: 2 },
      { picture: twinkle, x: 260, y: 360, motion: shimmer, period: 4 },
      { picture: twinkle, x: 280, y: 150, motion: shimmer, period: 5, phase: 0.4 },
      { picture: twinkle, x: 520, y: 520, motion: shimmer, period: 4.5, phase: 0.7 },
      { picture: twinkle, x: 278, y: 693, motion: shimmer, period: 3, scale: 1.4 },
    ],
  },
  guests: GUESTS,
  confetti: [confettiHeart, confettiRainbow, confettiSparkle],
};
