import { FORMATIONS, type Formation } from './formations.ts';
import { PAIR_FORMATIONS } from './pair-formations.ts';

/** What falls for so many baskets. */
export interface Repertoire {
  formations: Record<string, Formation>;
  /** The names of those that begin a run, the first last. */
  opening: readonly string[];
  /** Where the baskets are, if the one that a formation is drawn for is at `x`. */
  placesFor: (x: number, width: number) => number[];
  /** In a picnic round. */
  secondsBetweenGiants: number | null;
}

const FOR_ONE: Repertoire = {
  formations: FORMATIONS,
  opening: ['trail'],
  placesFor: (x) => [x],
  secondsBetweenGiants: null,
};

const FOR_TWO: Repertoire = {
  formations: PAIR_FORMATIONS,
  opening: ['giant', 'cross', 'trail'],
  placesFor: (x, width) => [x, width - x],
  secondsBetweenGiants: 14,
};

export const repertoireFor = ({ length }: readonly unknown[]) => (length > 1 ? FOR_TWO : FOR_ONE);
