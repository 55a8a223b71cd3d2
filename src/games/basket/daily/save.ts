import * as v from 'valibot';
import { Count, type SaveFormat } from '../../../runtime/saves/format.ts';
import { BestSchema, betterOf, NO_BEST } from '../save.ts';

/** Only today's is shown. The rest are there for a clock that is put back, or a journey west. */
export const MOST_KEPT = 14;

const DaySchema = v.object({
  /** Since 1970, on the device's own calendar. */
  day: v.pipe(v.number(), v.integer()),
  players: v.picklist([1, 2]),
  best: BestSchema,
  picnics: Count,
});

/** What one player, or she and a partner, did in one day's run. */
export type DayRecord = v.InferOutput<typeof DaySchema>;
type Whose = Pick<DayRecord, 'day' | 'players'>;

const isSame = (a: Whose, b: Whose) => a.day === b.day && a.players === b.players;

export function recordOf(days: readonly DayRecord[], whose: Whose): DayRecord {
  return days.find((each) => isSame(each, whose)) ?? { ...whose, best: NO_BEST, picnics: 0 };
}

/** The last played comes first, whatever its date, so that a wrong clock can never crowd out today. */
export function withRecord(days: readonly DayRecord[], record: DayRecord): DayRecord[] {
  return [record, ...days.filter((each) => !isSame(each, record))].slice(0, MOST_KEPT);
}

/** Takes from each in turn, so that the latest of both are kept. */
function merge(stored: DayRecord[], other: DayRecord[]): DayRecord[] {
  const inTurn = [...stored.entries(), ...other.entries()].sort(([a], [b]) => a - b);
  return inTurn.reduceRight<DayRecord[]>((days, [, whose]) => {
    const [a, b] = [recordOf(stored, whose), recordOf(other, whose)];
    return withRecord(days, {
      ...a,
      best: betterOf(a.best, b.best),
      picnics: Math.max(a.picnics, b.picnics),
    });
  }, []);
}

export const DAYS: SaveFormat<DayRecord[]> = {
  name: 'basket-daily',
  migrations: [],
  schema: v.pipe(v.array(DaySchema), v.maxLength(MOST_KEPT)),
  empty: [],
  merge,
};
