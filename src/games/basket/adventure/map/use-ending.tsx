import { useState } from 'react';
import type { Tune } from '../../../../runtime/audio/tune.ts';
import type { Aside } from '../../../../shell/screens/GameScreens.tsx';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { union } from '../../../../sim/lists.ts';
import { useKept } from '../../prizes/context.tsx';
import { roundFor } from '../../rules/modes.ts';
import type { Stars } from '../journey.ts';
import { JOURNEY_OF } from '../save.ts';
import { Ending } from './Ending.tsx';
import { PARTY_TUNE } from './party-tune.ts';
import { isComplete } from './progress.ts';

/** The party while it is on, and the way to hold it again. It is owed from the last stop's first star until she leaves it. */
export function useEnding(stars: Stars, isOnMap: boolean): [(Aside & { tune: Tune }) | null, () => void] {
  const { data, update } = useKept().keepsakes;
  const journey = JOURNEY_OF[roundFor(useRuleSeats())];
  const [isAskedFor, setIsAskedFor] = useState(false);
  const isOwed = isOnMap && isComplete(stars) && !data.endings.includes(journey);

  function close() {
    setIsAskedFor(false);
    update((old) => ({ ...old, endings: union(old.endings, [journey]) }));
  }

  const party = { screen: <Ending onDone={close} />, onBack: close, tune: PARTY_TUNE };
  return [isOwed || isAskedFor ? party : null, () => setIsAskedFor(true)];
}
