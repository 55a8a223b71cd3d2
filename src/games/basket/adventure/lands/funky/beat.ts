import type { Spell } from '../../rules/script.ts';

/** In seconds, as Funky Land's tune has it. Under two a second, so that a pulse on each is no flashing. */
export const BEAT = 60 / 112;

export const beats = (from: number, to: number): Spell => ({ at: from * BEAT, until: to * BEAT });
