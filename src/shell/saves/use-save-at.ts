import { useLayoutEffect, useMemo, useState } from 'react';
import type { SaveFormat } from '../../runtime/saves/format.ts';
import { DEFAULT_STORAGE_KEY, openSave, type Save, type Saved } from '../../runtime/saves/storage.ts';

export type SaveHandle<Data> = Saved<Data> & Pick<Save<Data>, 'update' | 'read'>;

/** Saved data under any `storageKey`. It loads after hydration and before the first paint. */
export function useSaveAt<Data>(
  format: SaveFormat<Data>,
  storageKey: string | null = DEFAULT_STORAGE_KEY,
): SaveHandle<Data> {
  return useOpenSave(useMemo(() => openSave(format, storageKey), [format, storageKey]));
}

export function useOpenSave<Data>(save: Save<Data>): SaveHandle<Data> {
  const [saved, setSaved] = useState(save.store.getState);

  // `useStore` would show the save only after a paint, in which a quick press could start a new game over it.
  useLayoutEffect(() => {
    const stopWatching = save.watch();
    const show = () => setSaved(save.store.getState());
    const unsubscribe = save.store.subscribe(show);
    show();
    return () => {
      unsubscribe();
      stopWatching();
    };
  }, [save]);

  return useMemo(() => ({ ...saved, update: save.update, read: save.read }), [saved, save]);
}
