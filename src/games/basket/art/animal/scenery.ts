import { CHATTER, FLUTTER, SQUAWK } from '../../audio/calls.ts';
import type { Scenery } from '../types.ts';
import butterfly from './butterfly.svg';
import confettiFeather from './confetti-feather.svg';
import confettiFlower from './confetti-flower.svg';
import confettiLeaf from './confetti-leaf.svg';
import { GUESTS } from './guests/index.ts';
import monkey from './monkey.svg';
import spray from './spray.svg';
import toucan from './toucan.svg';
import vine from './vine.svg';
import waterStreaks from './water-streaks.svg';

const TOUCAN = { picture: toucan, answer: SQUAWK, height: 40 };
const MONKEY = { picture: monkey, answer: CHATTER, height: 190 };
const BUTTERFLY = { picture: butterfly, answer: FLUTTER, height: 26 };

export const SCENERY: Scenery = {
  ambience: {
    wide: [
      { picture: waterStreaks, x: 726, y: 440, motion: { kind: 'rise', height: -100 }, period: 2.4 },
      {
        picture: waterStreaks,
        x: 726,
        y: 440,
        motion: { kind: 'rise', height: -100 },
        period: 2.4,
        phase: 0.5,
      },
      { picture: spray, x: 726, y: 556, motion: { kind: 'rise', height: 26 }, period: 4 },
      { picture: spray, x: 726, y: 556, motion: { kind: 'rise', height: 26 }, period: 4, phase: 0.5 },
      {
        ...TOUCAN,
        x: 600,
        y: 270,
        motion: { kind: 'drift', direction: 1, bob: 16 },
        period: 40,
        phase: 0.35,
        scale: 0.75,
      },
      { ...MONKEY, x: 270, y: 186, motion: { kind: 'sway', pivot: 'top', angle: 7 }, period: 5 },
      { picture: vine, x: 1000, y: 120, motion: { kind: 'sway', pivot: 'top', angle: 4 }, period: 7 },
      { ...BUTTERFLY, x: 410, y: 500, motion: { kind: 'wander', x: 40, y: 14 }, period: 13, flap: 2 },
      {
        ...BUTTERFLY,
        x: 990,
        y: 470,
        motion: { kind: 'wander', x: 26, y: 18 },
        period: 11,
        phase: 0.4,
        scale: 0.8,
        flap: 2,
      },
    ],
    tall: [
      { picture: waterStreaks, x: 320, y: 726, motion: { kind: 'rise', height: -110 }, period: 2.4 },
      {
        picture: waterStreaks,
        x: 320,
        y: 726,
        motion: { kind: 'rise', height: -110 },
        period: 2.4,
        phase: 0.5,
      },
      { picture: spray, x: 320, y: 860, motion: { kind: 'rise', height: 26 }, period: 4 },
      { picture: spray, x: 320, y: 860, motion: { kind: 'rise', height: 26 }, period: 4, phase: 0.5 },
      {
        ...TOUCAN,
        x: 320,
        y: 440,
        motion: { kind: 'drift', direction: 1, bob: 16 },
        period: 30,
        phase: 0.35,
        scale: 0.75,
      },
      { ...MONKEY, x: 186, y: 238, motion: { kind: 'sway', pivot: 'top', angle: 7 }, period: 5 },
      { picture: vine, x: 478, y: 104, motion: { kind: 'sway', pivot: 'top', angle: 4 }, period: 7 },
      { ...BUTTERFLY, x: 160, y: 620, motion: { kind: 'wander', x: 30, y: 14 }, period: 13, flap: 2 },
      {
        ...BUTTERFLY,
        x: 400,
        y: 1030,
        motion: { kind: 'wander', x: 36, y: 12 },
        period: 11,
        phase: 0.4,
        scale: 0.8,
        flap: 2,
      },
    ],
  },
  guests: GUESTS,
  confetti: [confettiLeaf, confettiFlower, confettiFeather],
};
