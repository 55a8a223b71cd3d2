import { useSave } from '../../../../shell/saves/use-save.ts';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { useSharedUpdate } from '../../../../shell/seats/use-shared-update.ts';
import { roundFor } from '../../rules/modes.ts';
import type { Station } from '../journey.ts';
import { JOURNEY_OF, JOURNEYS, withStars } from '../save.ts';

/** The first seat's journey, at her level. Stars that two win together go to both. */
export function useJourney() {
  const { data, problem, update } = useSave(JOURNEYS);
  const updateBoth = useSharedUpdate(JOURNEYS, update);
  const journey = JOURNEY_OF[roundFor(useRuleSeats())];
  return {
    stars: data[journey],
    problem,
    win: ({ id }: Station, stars: number) => updateBoth((old) => withStars(old, journey, id, stars)),
  };
}
