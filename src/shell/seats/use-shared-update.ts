import type { SaveFormat } from '../../runtime/saves/format.ts';
import { DEFAULT_STORAGE_KEY, openSave, type Save } from '../../runtime/saves/storage.ts';
import { useShell } from '../mount/store.ts';

/** Widens a save's `update` to whoever is playing when it is called, so that both get the prize. */
export function useSharedUpdate<Data>(
  format: SaveFormat<Data>,
  updateOwn: Save<Data>['update'],
): Save<Data>['update'] {
  const { store, props } = useShell();
  return (change) => {
    const theirs = store.getState().seating.partner?.storageKey;
    if (theirs && theirs !== (props.storageKey ?? DEFAULT_STORAGE_KEY))
      openSave(format, theirs).update(change);
    return updateOwn(change);
  };
}
