import { DEFAULT_STORAGE_KEY, openSave } from '../../../runtime/saves/storage.ts';
import { LANDS } from '../lands.ts';
import { PICNIC_TREATS } from '../rules/tuning.ts';
import { BESTS, PICNICS, TOGETHER } from '../save.ts';

/** A best does not say how many treats made it. The bots score about this much for each, seconds included. */
const SCORE_PER_TREAT = 12;

/** The treats behind the records that a player made before she had a jar. */
export function readEarlierTreats(storageKey: string | null = DEFAULT_STORAGE_KEY): number {
  const alone = { bests: openSave(BESTS, storageKey).read(), picnics: openSave(PICNICS, storageKey).read() };
  return [alone, openSave(TOGETHER, storageKey).read()]
    .flatMap(({ bests, picnics }) =>
      LANDS.map((land) => Math.ceil(bests[land].score / SCORE_PER_TREAT) + picnics[land] * PICNIC_TREATS),
    )
    .reduce((sum, treats) => sum + treats);
}
