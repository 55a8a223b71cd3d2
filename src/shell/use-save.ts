import { useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { DEFAULT_STORAGE_KEY, openSave, type Save, type Saved, type SaveFormat } from '../runtime/saves.ts';

export type SaveHandle<Data> = Saved<Data> & Pick<Save<Data>, 'update'>;

/** Saved data under a game's `storageKey`. It loads after hydration and before the first paint. */
export function useSave<Data>(
  format: SaveFormat<Data>,
  storageKey: string | null = DEFAULT_STORAGE_KEY,
): SaveHandle<Data> {
  const save = useMemo(() => openSave(format, storageKey), [format, storageKey]);
  useLayoutEffect(() => save.watch(), [save]);
  const saved = useStore(save.store);
  return useMemo(() => ({ ...saved, update: save.update }), [saved, save]);
}
