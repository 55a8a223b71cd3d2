import { BOO, CACKLE, FLUTTER } from '../../audio/calls.ts';
import type { Scenery } from '../types.ts';
import broomRider from './broom-rider.svg';
import confettiLeaf from './confetti-leaf.svg';
import confettiMoon from './confetti-moon.svg';
import confettiStar from './confetti-star.svg';
import fireflies from './fireflies.svg';
import fog from './fog.svg';
import ghost from './ghost.svg';
import { GUESTS } from './guests/index.ts';
import lantern from './lantern.svg';
import smoke from './smoke.svg';

const BROOM_RIDER = { picture: broomRider, answer: CACKLE, height: 50 };
const GHOST = { picture: ghost, answer: BOO, height: 50 };
const FIREFLIES = { picture: fireflies, answer: FLUTTER, height: 40 };

export const SCENERY: Scenery = {
  ambience: {
    wide: [
      {
        ...BROOM_RIDER,
        x: 600,
        y: 250,
        motion: { kind: 'drift', direction: 1, bob: 14 },
        period: 48,
        phase: 0.35,
        scale: 0.8,
      },
      { picture: smoke, x: 811, y: 296, motion: { kind: 'rise', height: 60 }, period: 6 },
      { picture: smoke, x: 811, y: 296, motion: { kind: 'rise', height: 60 }, period: 6, phase: 0.5 },
      { ...GHOST, x: 420, y: 490, motion: { kind: 'wander', x: 36, y: 10 }, period: 14, scale: 0.85 },
      { picture: lantern, x: 262, y: 186, motion: { kind: 'sway', pivot: 'top', angle: 6 }, period: 5 },
      {
        picture: fog,
        isSoft: true,
        x: 600,
        y: 540,
        motion: { kind: 'drift', direction: -1, bob: 4 },
        period: 70,
        phase: 0.55,
      },
      { ...FIREFLIES, x: 240, y: 560, motion: { kind: 'wander', x: 30, y: 14 }, period: 11 },
      {
        ...FIREFLIES,
        x: 690,
        y: 550,
        motion: { kind: 'wander', x: 44, y: 12 },
        period: 15,
        phase: 0.3,
      },
      {
        ...FIREFLIES,
        x: 980,
        y: 540,
        motion: { kind: 'wander', x: 24, y: 18 },
        period: 13,
        phase: 0.6,
      },
    ],
    tall: [
      {
        ...BROOM_RIDER,
        x: 320,
        y: 400,
        motion: { kind: 'drift', direction: 1, bob: 14 },
        period: 34,
        phase: 0.35,
        scale: 0.8,
      },
      { picture: smoke, x: 341, y: 544, motion: { kind: 'rise', height: 60 }, period: 6 },
      { picture: smoke, x: 341, y: 544, motion: { kind: 'rise', height: 60 }, period: 6, phase: 0.5 },
      { ...GHOST, x: 200, y: 740, motion: { kind: 'wander', x: 24, y: 10 }, period: 14, scale: 0.8 },
      { picture: lantern, x: 170, y: 286, motion: { kind: 'sway', pivot: 'top', angle: 6 }, period: 5 },
      {
        picture: fog,
        isSoft: true,
        x: 320,
        y: 830,
        motion: { kind: 'drift', direction: -1, bob: 4 },
        period: 50,
        phase: 0.7,
      },
      { ...FIREFLIES, x: 170, y: 830, motion: { kind: 'wander', x: 30, y: 14 }, period: 11 },
      {
        ...FIREFLIES,
        x: 420,
        y: 860,
        motion: { kind: 'wander', x: 24, y: 18 },
        period: 13,
        phase: 0.6,
      },
      {
        ...FIREFLIES,
        x: 370,
        y: 1040,
        motion: { kind: 'wander', x: 44, y: 10 },
        period: 15,
        phase: 0.3,
      },
    ],
  },
  guests: GUESTS,
  confetti: [confettiStar, confettiMoon, confettiLeaf],
};
