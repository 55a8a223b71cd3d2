import { lerp } from '../../../sim/math.ts';

// A ghost is the path that a basket took, and not its player's input. So it is as short for a finger as for keys,
// and no tuning of the rules can make it drift.

/** A basket goes from each of these to the next at a steady speed. */
export interface Turn {
  step: number;
  x: number;
}

export type Path = readonly Turn[];

/** Few turns, each on a multiple of `grain`, that pass within `grain` of the place at every step. */
export function simplify(places: readonly number[], grain: number): Path {
  const path: Turn[] = [];
  const turnAt = (step: number) => ({ step, x: Math.round((places[step] ?? 0) / grain) * grain });

  function furthestFrom(from: Turn): Turn {
    let furthest = turnAt(from.step + 1);
    // The speeds that pass near enough to every place so far.
    let [least, most] = [-Infinity, Infinity];
    for (let step = from.step + 1; step < places.length && least <= most; step++) {
      const [turn, way, steps] = [turnAt(step), (places[step] ?? 0) - from.x, step - from.step];
      const speed = (turn.x - from.x) / steps;
      if (speed >= least && speed <= most) furthest = turn;
      least = Math.max(least, (way - grain) / steps);
      most = Math.min(most, (way + grain) / steps);
    }
    return furthest;
  }

  for (let turn = turnAt(0); turn.step < places.length; turn = furthestFrom(turn)) path.push(turn);
  return path;
}

export const lastStepOf = (path: Path) => path.at(-1)?.step ?? 0;

/** Before its first turn and after its last, a basket stands still. */
export function placeAt(path: Path, step: number): number {
  const next = path.findIndex((turn) => turn.step > step);
  const [from, to] = next < 0 ? [path.at(-1)] : [path[next - 1], path[next]];
  if (!from || !to) return (from ?? to)?.x ?? 0;
  return lerp(from.x, to.x, (step - from.step) / (to.step - from.step));
}

/** Each number is the character so far after this one. Small ones are the commonest, which suits deflate. */
const ZERO = '0'.charCodeAt(0);
const START: Turn = { step: -1, x: 0 };

/** Two characters a turn: the steps that it skips, and its move in grains, as 0, -1, 1, -2, 2 and so on. */
export function writePath(path: Path, grain: number): string {
  const turns = path.map(({ step, x }, index) => {
    const from = path[index - 1] ?? START;
    const move = (x - from.x) / grain;
    return String.fromCharCode(ZERO + step - from.step - 1, ZERO + (move < 0 ? -2 * move - 1 : 2 * move));
  });
  return turns.join('');
}

/** Null if it is not a path's text. */
export function readPath(text: string, grain: number): Path | null {
  const path: Turn[] = [];
  for (let index = 0; index < text.length; index += 2) {
    const from = path.at(-1) ?? START;
    const [skips, move] = [text.charCodeAt(index) - ZERO, text.charCodeAt(index + 1) - ZERO];
    if (!(skips >= 0 && move >= 0)) return null;
    path.push({ step: from.step + 1 + skips, x: from.x + grain * (move % 2 ? -(move + 1) / 2 : move / 2) });
  }
  return path.length > 0 ? path : null;
}
