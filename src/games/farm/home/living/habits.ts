import { ease, lerp, FULL_CIRCLE } from '../../../../sim/math.ts';
import type { Posture } from '../art/animals/index.ts';
import type { Animal } from '../rules/animals.ts';

/** How an animal passes the time. Distances are in the garden's units. */
export interface Habit {
  /** How far it strays to either side. It stays under the button that is over its place. */
  range: number;
  /** Each stroll takes this many seconds, and this many steps or hops. */
  seconds: number;
  steps: number;
  /** How high each step lifts it. */
  hop: number;
  /** Wingbeats a second, if it flies from spot to spot. */
  beats?: number;
  /** How high it stays between flights, unless it is resting. */
  hover?: number;
}

export const HABITS: Record<Animal, Habit> = {
  ladybird: { range: 26, seconds: 2.4, steps: 10, hop: 1 },
  frog: { range: 22, seconds: 1, steps: 2, hop: 20 },
  mouse: { range: 26, seconds: 0.9, steps: 5, hop: 3 },
  tortoise: { range: 18, seconds: 3.6, steps: 5, hop: 1 },
  goldfinch: { range: 26, seconds: 1.1, steps: 1, hop: 34, beats: 7 },
  squirrel: { range: 26, seconds: 1, steps: 3, hop: 12 },
  fox: { range: 24, seconds: 1.5, steps: 4, hop: 4 },
  hummingbird: { range: 28, seconds: 0.8, steps: 1, hop: 12, beats: 9, hover: 24 },
  owl: { range: 0, seconds: 1.1, steps: 1, hop: 18, beats: 4 },
  deer: { range: 20, seconds: 2.2, steps: 4, hop: 3 },
};

/** Where an animal is, from its place, and how it looks. */
export interface Stride {
  x: number;
  lift: number;
  facing: 1 | -1;
  posture: Posture;
}

export const STANDING: Stride = { x: 0, lift: 0, facing: 1, posture: 'still' };

/** Time is cut into turns. Each begins with a stroll, except that one in every few is a nap. */
const TURN_SECONDS = 6;
const STOPS = [-1, 0.3, 1, -0.4, 0.8, 0.8] as const;
const NAP = STOPS.length - 1;

const stopAt = (turn: number) => STOPS[(turn + STOPS.length) % STOPS.length] ?? 0;

/** `progress` is how far through a stroll it is, from 0 to 1. */
export function strideAt(
  { seconds, steps, hop, beats }: Habit,
  progress: number,
): Pick<Stride, 'lift' | 'posture'> {
  const step = (progress * steps) % 1;
  const isOut = beats ? (progress * seconds * beats) % 1 < 0.5 : step > 0.2 && step < 0.8;
  return { lift: Math.sin(step * Math.PI) * hop, posture: isOut ? 'go' : 'still' };
}

/** It all follows from the time, so there is nothing to remember, and nothing to catch up on. */
export function roam(habit: Habit, time: number): Stride {
  const { range, seconds, beats = 0, hover = 0 } = habit;
  const turn = Math.floor(time / TURN_SECONDS) % STOPS.length;
  const into = time % TURN_SECONDS;
  const [from, to] = [stopAt(turn - 1), stopAt(turn)];
  const x = lerp(from, to, ease(into, 0, seconds)) * range;
  const facing = to < from ? -1 : 1;
  const aloft = turn === NAP ? 1 - ease(into, 0, 0.6) * ease(into, TURN_SECONDS, TURN_SECONDS - 0.6) : 1;
  const height = hover * aloft * (1 + 0.15 * Math.sin(time * FULL_CIRCLE * 0.5));

  if (turn === NAP && aloft === 0) return { x, lift: 0, facing, posture: 'rest' };
  if (turn !== NAP && into < seconds) {
    const { lift, posture } = strideAt(habit, into / seconds);
    return { x, lift: lift + height, facing, posture };
  }
  if (hover > 0) return { x, lift: height, facing, posture: (time * beats) % 1 < 0.5 ? 'go' : 'still' };
  return { x, lift: 0, facing, posture: into % 2.7 > 2.55 ? 'blink' : 'still' };
}
