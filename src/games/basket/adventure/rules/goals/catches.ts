import type { Drop, Spell } from '../script.ts';
import { count, noteSpell, takenIn, type Errand } from './errand.ts';

/** Treats count, or those of one look. With a `forfeit`, any other takes that much off. */
export function catches(
  drops: readonly Drop[],
  { look, forfeit = 0, parts = [] }: { look?: string; forfeit?: number; parts?: readonly Spell[] },
): Errand {
  const counts = (treat: { look?: string }) => look === undefined || treat.look === look;
  return {
    most: drops.filter((drop) => drop.kind === 'treat' && counts(drop)).length,
    wants: (_, treat) => counts(treat),
    follow(state, events) {
      noteSpell(state, parts, events);
      for (const { flier } of takenIn(events)) {
        if (counts(flier)) count(state, flier, events);
        // A shower is a present, and never the wrong thing.
        else if (flier.drop !== null) state.progress.count = Math.max(state.progress.count - forfeit, 0);
      }
    },
  };
}
