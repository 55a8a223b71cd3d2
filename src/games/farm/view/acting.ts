import { clamp, ease, lerp, FULL_CIRCLE } from '../../../sim/math.ts';
import type { Eyes, Mouth } from '../art/types.ts';

/** Radians. Limbs are measured from hanging straight down, and positive is the way she faces. */
export interface Stance {
  frontArm: number;
  frontForearm: number;
  backArm: number;
  backForearm: number;
  lean: number;
  nod: number;
  canTip: number;
  /** In game units. */
  shoulderLift: number;
  /** How much longer her arms get: without it her hands are lost against her big head. */
  stretch: number;
  jump: number;
  /** The share of her height that she loses. */
  squash: number;
}

export interface Act {
  seconds: number;
  /** What takes the can's place, if anything does. */
  holds: 'can' | 'pouch' | 'trowel' | 'nothing';
  eyes: Eyes;
  mouth: Mouth;
  stance: (since: number) => Partial<Stance>;
}

export const POURING = {
  frontArm: 1.85,
  frontForearm: 2.15,
  shoulderLift: 3,
  stretch: 13,
  lean: -0.06,
  canTip: 0.72,
};

export const ACTS = {
  planting: {
    seconds: 0.45,
    holds: 'pouch',
    eyes: 'happy',
    mouth: 'grin',
    stance(since) {
      const toss = ease(since, 0.03, 0.15);
      return {
        frontArm: lerp(0.2, 1.6, toss),
        frontForearm: lerp(-0.9, 2, toss),
        backArm: -0.9,
        backForearm: -1.9,
        stretch: toss * 6,
        lean: lerp(-0.1, 0.1, toss),
        squash: lerp(0.07, -0.03, toss),
      };
    },
  },
  watering: {
    seconds: 0.55,
    holds: 'can',
    eyes: 'happy',
    mouth: 'smile',
    stance: (since) => ({
      ...POURING,
      canTip: POURING.canTip * ease(since, 0, 0.1) + Math.sin(since * 26) * 0.04,
      backArm: -0.7,
      backForearm: -0.1,
      nod: -0.03,
    }),
  },
  digging: {
    seconds: Infinity,
    holds: 'trowel',
    eyes: 'open',
    mouth: 'oh',
    stance(since) {
      const thrust = (1 - Math.cos((since / 0.42) * FULL_CIRCLE)) / 2;
      return {
        frontArm: lerp(1.7, 1.1, thrust),
        frontForearm: lerp(2.1, 1, thrust),
        backArm: lerp(-0.6, -1.1, thrust),
        backForearm: lerp(0.3, -0.6, thrust),
        lean: lerp(0.04, 0.22, thrust),
        nod: thrust * 0.06,
        squash: thrust * 0.06,
      };
    },
  },
  cheering: {
    seconds: 0.9,
    holds: 'nothing',
    eyes: 'happy',
    mouth: 'grin',
    stance(since) {
      const flight = clamp((since - 0.14) / 0.5, 0, 1);
      const reach = ease(since, 0.08, 0.24);
      const wave = Math.sin(since * 24) * 0.18;
      return {
        frontArm: lerp(0.3, 1.85, reach),
        frontForearm: lerp(0.3, 2.15 + wave, reach),
        backArm: lerp(-0.5, -1.85, reach),
        backForearm: lerp(-0.5, -2.15 - wave, reach),
        stretch: 10 * reach,
        nod: -0.06 * reach,
        jump: 4 * flight * (1 - flight) * 36,
        squash: 0.13 * (hump(since, 0, 0.16) + hump(since, 0.62, 0.8)) - 0.07 * hump(since, 0.14, 0.42),
      };
    },
  },
  shrugging: {
    seconds: 0.45,
    holds: 'nothing',
    eyes: 'puzzled',
    mouth: 'oh',
    stance: (since) => ({
      frontArm: 0.8,
      frontForearm: 1.85,
      backArm: -0.8,
      backForearm: -1.85,
      stretch: 4,
      shoulderLift: 5 * hump(since, 0, 0.45),
      nod: -0.17,
      squash: 0.03,
    }),
  },
} satisfies Record<string, Act>;

/** How far into an act she is: it rises quickly, so that a press is answered at once, and settles gently. */
export function commitment({ seconds }: Act, since: number): number {
  return ease(since, 0, 0.1) * ease(seconds - since, 0, 0.14);
}

/** Goes from 0 to 1 and back between two times. */
function hump(time: number, start: number, end: number): number {
  return Math.sin(clamp((time - start) / (end - start), 0, 1) * Math.PI);
}
