import type { SaveFormat } from '../../runtime/saves/format.ts';
import { useShell } from '../mount/store.ts';
import { useSaveAt, type SaveHandle } from './use-save-at.ts';

/** Saved data of whoever is playing. */
export function useSave<Data>(format: SaveFormat<Data>): SaveHandle<Data> {
  return useSaveAt(format, useShell().props.storageKey);
}
