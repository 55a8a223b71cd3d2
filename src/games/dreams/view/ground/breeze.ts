import type { Tile } from '../../rules/room/room.ts';
import { spansOf, type Patch } from './patch.ts';
import type { Context } from './shapes.ts';
import { distanceTo, wash } from './wash.ts';

/** How much each wind brightens the air that it blows through. */
const STRENGTHS: Partial<Record<Tile, number>> = { windLeft: 0.2, windRight: 0.2, updraft: 0.5 };

/** A blue haze that shows how far a wind reaches, even between its gusts. */
export function paintBreeze(context: Context, patch: Patch): void {
  if (spansOf(patch, (column, row) => patch.at(column, row) in STRENGTHS).length === 0) return;
  wash(context, patch, '#98d4ff', (column, row) => {
    const strength = STRENGTHS[patch.at(column, row)] ?? 0;
    return (strength * distanceTo(patch.isBare, column, row, 2)) / 2;
  });
}
