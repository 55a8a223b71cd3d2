import type { Happening } from '../events.ts';
import type { Nightmare, NightmareKind } from '../state.ts';

/** What a nightmare hides behind. It stops a pillow, but never a pair of feet. */
export interface Shield {
  covers: 'front' | 'everything';
  isUpWhile: readonly Nightmare['mode'][];
  happening: Happening;
}

export interface Kind {
  /** Hits of the pillow. */
  health: number;
  width: number;
  height: number;
  /** A flier's point is its middle. Any other's is on the floor under it. */
  flies: boolean;
  /** How high its attack lifts it. It is far below a cloud at the top of a jump. */
  leap: number;
  shield?: Shield;
}

/** What each is. What each does is in a file of its own, which `behaviour.ts` lists. */
export const KINDS: Record<NightmareKind, Kind> = {
  terror: { health: 2, width: 34, height: 28, flies: false, leap: 22 },
  bigTerror: { health: 3, width: 50, height: 42, flies: false, leap: 22 },
  drone: { health: 2, width: 42, height: 36, flies: true, leap: 0 },
  guard: {
    health: 2,
    width: 40,
    height: 46,
    flies: false,
    leap: 0,
    shield: {
      covers: 'front',
      isUpWhile: ['roaming', 'windingUp', 'attacking', 'resting', 'startled'],
      happening: 'guardBlocked',
    },
  },
  gobbler: { health: 2, width: 46, height: 38, flies: true, leap: 0 },
  tiptoe: {
    health: 2,
    width: 32,
    height: 36,
    flies: false,
    leap: 0,
    shield: { covers: 'everything', isUpWhile: ['resting', 'windingUp'], happening: 'bucketClanged' },
  },
};

export function isNightmareKind(kind: string): kind is NightmareKind {
  return kind in KINDS;
}
