import { useEffect } from 'react';
import { DEFAULT_STORAGE_KEY, openSave } from '../../../runtime/saves/storage.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useKept } from './context.tsx';
import { readEarlierTreats } from './earlier.ts';
import { pour, type Catch } from './jar.ts';
import { KEEPSAKES } from './save.ts';

/** Fills the jars of those who began a run with all that is caught in it. */
export function useJar(hud: Catch): void {
  const { store, props } = useShell();
  const { storageKey = DEFAULT_STORAGE_KEY } = props;
  const { update, read } = useKept().keepsakes;

  useEffect(() => {
    const jars = [{ key: storageKey, update, read }];
    const theirs = store.getState().seating.partner?.storageKey;
    if (theirs && theirs !== storageKey) jars.push({ key: theirs, ...openSave(KEEPSAKES, theirs) });

    // Before this run makes a record, which would be counted twice.
    for (const jar of jars)
      if (jar.read().treats === null) jar.update((old) => ({ ...old, treats: readEarlierTreats(jar.key) }));

    return pour(hud, (treats) => {
      for (const jar of jars) jar.update((old) => ({ ...old, treats: (old.treats ?? 0) + treats }));
    });
  }, [hud, store, storageKey, update, read]);
}
