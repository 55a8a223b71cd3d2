import type { Drop } from '../script.ts';
import type { Flier } from '../state.ts';
import { count, takenIn, type Errand } from './errand.ts';

export const trailOf = (drops: readonly Drop[], { drop }: Flier) =>
  drop === null ? undefined : drops[drop]?.trail;

/** A trail counts when every treat on it has been caught. */
export function trails(drops: readonly Drop[]): Errand {
  const lengths = new Map<number, number>();
  for (const { trail } of drops) if (trail !== undefined) lengths.set(trail, (lengths.get(trail) ?? 0) + 1);

  return {
    most: lengths.size,
    wants: (_, treat) => trailOf(drops, treat) !== undefined,
    follow(state, events) {
      const { settled, followed } = state.progress;
      for (const { flier } of takenIn(events)) {
        const trail = trailOf(drops, flier);
        if (trail === undefined) continue;
        followed.push(trail);
        if (followed.filter((each) => each === trail).length === lengths.get(trail))
          count(state, flier, events);
      }
      for (const { flier } of events.filter((event) => event.type === 'treatMissed')) {
        const trail = trailOf(drops, flier);
        if (trail === undefined || settled.includes(trail)) continue;
        settled.push(trail);
        events.push({ type: 'trailBroken', trail });
      }
    },
  };
}
