import { isDuring } from '../../rules/goals/errand.ts';
import type { Conditions, Script, Spell } from '../../rules/script.ts';
import { beats } from './beat.ts';

/** A stretch of floor that is a belt for a while or, with no speed, slippery. */
export interface Patch extends Spell {
  left: number;
  right: number;
  speed: number;
}

/** A patch is shown this long before it works. */
export const WARNING_BEATS = 2;

const BELT_SPEEDS = { wide: 190, tall: 140 };
const SLIPPERY_GRIP = 0.2;

/** From one beat to another, so many signs share out the floor: `<` and `>` are belts, `~` is ice, `.` is plain. */
type Layout = readonly [from: number, to: number, signs: string];

const WAYS: Partial<Record<string, number>> = { '<': -1, '>': 1, '~': 0 };

export function floorOf(
  { field, shape }: Conditions,
  layouts: readonly Layout[],
): Required<Pick<Script, 'drift' | 'grip'>> & { floor: readonly Patch[] } {
  const floor = layouts.flatMap(([from, to, signs]) =>
    Array.from(signs.matchAll(/<+|>+|~+/g), ({ 0: run, index }) => ({
      ...beats(from, to),
      left: (field.width * index) / signs.length,
      right: (field.width * (index + run.length)) / signs.length,
      speed: (WAYS[run.charAt(0)] ?? 0) * BELT_SPEEDS[shape],
    })),
  );
  const under = (seconds: number, x: number) =>
    floor.find((patch) => isDuring(seconds, patch) && x >= patch.left && x < patch.right);
  return {
    floor,
    drift: (seconds, x) => under(seconds, x)?.speed ?? 0,
    grip: (seconds, x) => (under(seconds, x)?.speed === 0 ? SLIPPERY_GRIP : 1),
  };
}
