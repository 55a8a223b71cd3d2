import { useMemo } from 'react';
import type { SaveHandle } from '../../../shell/saves/use-save-at.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { ALBUM } from '../save.ts';
import type { Home } from './rules/home.ts';
import { withRaresOf } from './rules/owned.ts';
import { HOME } from './save.ts';

/** The player's home, with every rare flower of her album in it, however and whenever that was found. */
export function useHome(): SaveHandle<Home> {
  const { data, problem, read, update } = useSave(HOME);
  const { data: album, read: readAlbum } = useSave(ALBUM);
  const access = useMemo(
    (): Pick<SaveHandle<Home>, 'read' | 'update'> => ({
      read: () => withRaresOf(read(), readAlbum()),
      update: (change) => update((home) => change(withRaresOf(home, readAlbum()))),
    }),
    [read, update, readAlbum],
  );
  return useMemo(
    () => ({ data: withRaresOf(data, album), problem, ...access }),
    [data, album, problem, access],
  );
}
