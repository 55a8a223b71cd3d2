import type { GameProps, PlayedAs } from '../../shell/mount/props.ts';

export interface FarmResult extends PlayedAs {
  /** Counted from 1. */
  wave: number;
  won: boolean;
  /** Sparkles earned in this wave, whatever was spent. */
  earned: number;
  /** From 1 to 3, or 0 for a lost wave. */
  stars: number;
}

/** `onStart` is called when a garden is begun or continued, and `onFinish` at the end of each wave. */
export type FlowerFarmProps = GameProps<FarmResult>;
