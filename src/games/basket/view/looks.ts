import type { RoundName } from '../rules/modes.ts';

export interface Look {
  /** How large falling things are drawn. */
  thingSize: number;
  /** Whether a catch shows its points. */
  showsPoints: boolean;
}

export const LOOKS: Record<RoundName, Look> = {
  endless: { thingSize: 1, showsPoints: true },
  picnic: { thingSize: 1.45, showsPoints: false },
};
