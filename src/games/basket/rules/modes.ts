import { HANDLINGS, type Handling } from './handling.ts';

export type RoundName = 'endless' | 'picnic';

/** All that is chosen at the start of a run. Any round goes with any handling. */
export interface Mode {
  round: RoundName;
  handling: Handling;
}

export const ORDINARY: Mode = { round: 'endless', handling: HANDLINGS.ordinary };
export const GENTLE: Mode = { round: 'picnic', handling: HANDLINGS.gentle };
