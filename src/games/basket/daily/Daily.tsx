import { useState } from 'react';
import { dayOf } from '../../../runtime/calendar.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { useSharedUpdate } from '../../../shell/seats/use-shared-update.ts';
import type { PlaceProps } from '../props.ts';
import { betterOf } from '../save.ts';
import type { Outing } from '../screens/outing.ts';
import { RunScreens } from '../screens/RunScreens.tsx';
import { useBasketWords } from '../words/index.ts';
import { Calendar, DayStamp } from './Calendar.tsx';
import { courseOf } from './day.ts';
import { DAYS, recordOf, withRecord, type DayRecord } from './save.ts';

/** The run that everyone has today. */
export function Daily({ places }: PlaceProps) {
  const t = useBasketWords();
  // The clock is read once, so neither midnight nor a change of time can end a run or move its best.
  const [day] = useState(() => dayOf(new Date()));
  const whose = { day, players: useShell().seats.length > 1 ? 2 : 1 } as const;
  const { data, problem, update } = useSave(DAYS);
  const updateEveryones = useSharedUpdate(DAYS, update);
  const { land, seed } = courseOf(day);

  function change(how: (record: DayRecord) => DayRecord): void {
    updateEveryones((days) => withRecord(days, how(recordOf(days, whose))));
  }

  const outing: Outing = {
    land,
    fixed: { seed },
    record: recordOf(data, whose),
    saveProblem: problem,
    saveBest: (best) => change((record) => ({ ...record, best: betterOf(record.best, best) })),
    countPicnic: () => change((record) => ({ ...record, picnics: record.picnics + 1 })),
    occasion: { picture: <Calendar day={day} />, words: t('daily.aloud') },
    stamp: { picture: <DayStamp day={day} />, className: 'dda-daily-results' },
  };
  return <RunScreens outing={outing} onLeave={() => places.goTo(null)} />;
}
