import { nth } from '../../../sim/lists.ts';
import { LANDS, type Land } from '../lands.ts';

/** The lands take turns, so tomorrow never looks like today. */
export function courseOf(day: number): { land: Land; seed: number } {
  return { land: nth(LANDS, Math.abs(day)), seed: day };
}
