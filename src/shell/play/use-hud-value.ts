import { useSyncExternalStore } from 'react';
import type { StoreApi } from 'zustand/vanilla';

const neverChanges = () => () => {};

/** One value from the HUD of a run that may not exist. */
export function useHudValue<Hud, Value>(run: { hud: StoreApi<Hud> } | null, select: (hud: Hud) => Value) {
  const read = () => (run ? select(run.hud.getState()) : undefined);
  return useSyncExternalStore(run?.hud.subscribe ?? neverChanges, read, read);
}
