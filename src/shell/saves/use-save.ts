import { useMemo } from 'react';
import type { AnyFormat, SaveFormat } from '../../runtime/saves/format.ts';
import { openSave, DEFAULT_STORAGE_KEY, type Save } from '../../runtime/saves/storage.ts';
import { useShell } from '../mount/store.ts';
import { useOpenSave, type SaveHandle } from './use-save-at.ts';

/** By a mount's store. Where nothing is stored, this is how two screens of one game see the same data. */
const unstored = new WeakMap<object, Map<AnyFormat, unknown>>();

function unstoredSave<Data>(mount: object, format: SaveFormat<Data>): Save<Data> {
  const saves = unstored.get(mount) ?? new Map<AnyFormat, unknown>();
  if (!saves.has(format)) saves.set(format, openSave(format, null));
  unstored.set(mount, saves);
  return saves.get(format) as Save<Data>;
}

/** Saved data of whoever is playing. */
export function useSave<Data>(format: SaveFormat<Data>): SaveHandle<Data> {
  const { store, props } = useShell();
  const { storageKey = DEFAULT_STORAGE_KEY } = props;
  return useOpenSave(
    useMemo(
      () => (storageKey === null ? unstoredSave(store, format) : openSave(format, storageKey)),
      [store, format, storageKey],
    ),
  );
}
