import type { Spell } from '../script.ts';
import { count, noteSpell, takenIn, type Errand } from './errand.ts';

/** One order is on at a time, and counts when each of its treats has been caught, in any order. */
export function orders(list: readonly (Spell & { looks: readonly string[] })[]): Errand {
  return {
    most: list.length,
    wants: ({ progress }, { look = '' }) => progress.lacking.includes(look),
    follow(state, events) {
      const { progress } = state;
      const begun = noteSpell(state, list, events);
      if (begun || progress.spell === null) progress.lacking = [...(begun?.looks ?? [])];
      for (const { flier } of takenIn(events)) {
        const place = progress.lacking.indexOf(flier.look ?? '');
        if (place < 0) continue;
        progress.lacking = progress.lacking.filter((_, index) => index !== place);
        if (progress.lacking.length === 0) count(state, flier, events);
      }
    },
  };
}
