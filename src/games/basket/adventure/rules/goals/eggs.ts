import { leastBy } from '../../../../../sim/lists.ts';
import type { Spell } from '../script.ts';
import type { AdventureState } from '../state.ts';
import { count, isDuring, takenIn, type Errand } from './errand.ts';

export const EGG = 'egg';
/** How near a nest's middle a basket has to come. */
const NEST_REACH = 60;

type Nest = Spell & { x: number };

/** An egg is caught, and counts when it has been carried to a nest. Poison knocks it out. */
export function eggs(nests: readonly Nest[]): Errand {
  const openAt = ({ progress }: AdventureState, seconds: number) =>
    nests.filter((nest, index) => isDuring(seconds, nest) && !progress.settled.includes(index));

  return {
    most: nests.length,
    wants: ({ progress, baskets }, { look }) => look === EGG && progress.carrying.length < baskets.length,
    placeFor(state, seat, seconds) {
      const from = state.baskets[seat]?.x ?? 0;
      const places = state.progress.carrying.includes(seat) ? openAt(state, seconds).map(({ x }) => x) : [];
      return leastBy(places, (x) => Math.abs(x - from));
    },
    follow(state, events) {
      const { progress, field } = state;
      const carrying = new Set(progress.carrying);
      for (const { seat, flier } of takenIn(events)) if (flier.look === EGG) carrying.add(seat);
      const knocks = events.filter((event) => event.type === 'poisonCaught' || event.type === 'dizzied');
      for (const { seat } of knocks) if (carrying.delete(seat)) events.push({ type: 'eggLost', seat });

      for (const { seat, x } of state.baskets) {
        const nest = openAt(state, state.clock).find((each) => Math.abs(each.x - x) <= NEST_REACH);
        if (!nest || !carrying.delete(seat)) continue;
        progress.settled.push(nests.indexOf(nest));
        count(state, { x: nest.x, y: field.rimY }, events);
      }
      progress.carrying = [...carrying];
    },
  };
}
