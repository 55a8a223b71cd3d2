import { runsIn } from '../../../runtime/saves/resumable.ts';
import { DEFAULT_STORAGE_KEY, openSave } from '../../../runtime/saves/storage.ts';
import { savesFor } from '../save.ts';
import { findsOf, WARDROBE, withFinds, type Finds } from './save.ts';

/** What a player's dreams and records hold, gentle or not. They may be older than the wardrobe, or imported. */
export function readEarlierFinds(storageKey: string | null = DEFAULT_STORAGE_KEY): Finds {
  const finds = [false, true].map(savesFor).flatMap(({ dream, records, together }) => [
    ...runsIn(openSave(dream, storageKey).read()).map(({ state }) => findsOf(state)),
    ...[records, together].map((format) => ({
      stars: openSave(format, storageKey).read().mostStars,
      feathers: [],
    })),
  ]);
  return finds.reduce(withFinds, WARDROBE.empty);
}
