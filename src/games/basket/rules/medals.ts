import type { FieldShape } from '../../../sim/field.ts';

/** They are won in this order, so a record holds only how many. In gentle play, every picnic wins the next. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

/** The score for each medal. */
export type Ladder = readonly number[];

/** Set by how bots fare: see docs/basket.md. Twice as much falls for two, and less escapes in the upright field. */
const LADDERS: Record<'alone' | 'together', Record<FieldShape, Ladder>> = {
  alone: { wide: [1200, 4000, 6500], tall: [1800, 4800, 10_000] },
  together: { wide: [4000, 8000, 16_000], tall: [5000, 8500, 15_000] },
};

export const ladderFor = (shape: FieldShape, baskets = 1) =>
  LADDERS[baskets > 1 ? 'together' : 'alone'][shape];

export const medalsWon = (score: number, ladder: Ladder) => ladder.filter((rung) => score >= rung).length;

export function finestOf(medals: number): Medal | undefined {
  return MEDALS[Math.min(medals, MEDALS.length) - 1];
}
