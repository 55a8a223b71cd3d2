import { FULL_CIRCLE } from '../sim/math.ts';
import type { Effect } from './audio/effect.ts';

/** What a living thing in the scenery does when it is tapped. */
export interface Answer {
  move: keyof typeof MOVES;
  sound: Effect;
  /** How it looks meanwhile, such as with its eyes open. It is the size of its usual picture. */
  picture?: string;
}

/** A step of a move. `lift` is a share of the mover's size, and `angle` is in radians. */
export interface Stance {
  lift: number;
  angle: number;
  scaleX: number;
  scaleY: number;
}

export const ANSWER_SECONDS = 1.2;

const STILL: Stance = { lift: 0, angle: 0, scaleX: 1, scaleY: 1 };

/** So many swings to and fro, which die away. */
const swings = (count: number, progress: number) => Math.sin(progress * count * FULL_CIRCLE) * (1 - progress);

const stretched = (amount: number) => ({ scaleX: 1 - amount, scaleY: 1 + amount });

const MOVES = {
  hop(progress: number) {
    const height = Math.abs(swings(1.5, progress));
    return { lift: 0.55 * height, ...stretched(0.14 * height) };
  },
  rock: (progress: number) => ({ angle: 0.45 * swings(2, progress) }),
  shiver: (progress: number) => ({ angle: 0.14 * swings(6, progress) }),
  stretch: (progress: number) => stretched(0.25 * swings(2, progress)),
  loom(progress: number) {
    const size = 1 + 0.4 * Math.abs(swings(1, progress));
    return { scaleX: size, scaleY: size };
  },
  somersault: (progress: number) => ({
    lift: 0.5 * Math.sin(progress * Math.PI),
    angle: (FULL_CIRCLE * (1 - Math.cos(progress * Math.PI))) / 2,
  }),
} satisfies Record<string, (progress: number) => Partial<Stance>>;

/** `progress` runs from 0 to 1. Under reduced motion every move is one small swell, on the spot. */
export function stanceOf({ move }: Answer, progress: number, isMotionReduced: boolean): Stance {
  const swell = 1 + 0.08 * Math.sin(progress * Math.PI);
  return { ...STILL, ...(isMotionReduced ? { scaleX: swell, scaleY: swell } : MOVES[move](progress)) };
}
