import { createContext, use, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { download } from '../../../runtime/download.ts';
import { watchSaves } from '../../../runtime/saves/storage.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import type { SaveHandle } from '../../../shell/saves/use-save-at.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { JOURNEYS, starsWon } from '../adventure/save.ts';
import { DressContext, UNDRESSED } from './dress.ts';
import { readEarlierTreats } from './earlier.ts';
import type { Hoard } from './prizes.ts';
import { KEEPSAKES, type Keepsakes } from './save.ts';

/** The prizes, their room and the menu's doors. A first visit's menu does not wait for them. */
export const EXTRAS = download(() => import('./extras.ts'));

interface Kept {
  keepsakes: SaveHandle<Keepsakes>;
  hoard: Hoard;
  /** Once she has played at all, and they have arrived. */
  extras: Awaited<ReturnType<typeof EXTRAS.load>> | undefined;
}

const KeptContext = createContext<Kept | null>(null);

/** Tells every screen what has been gathered, and dresses every mascot. */
export function KeptProvider({ children }: { children: ReactNode }) {
  const keepsakes = useSave(KEEPSAKES);
  const hasJar = keepsakes.data.treats !== null;
  const earlier = useEarlierTreats(!hasJar);
  const treats = keepsakes.data.treats ?? earlier;
  const stars = starsWon(useSave(JOURNEYS).data);
  const hasPlayed = hasJar || treats + stars > 0;
  const extras = useDownload(hasPlayed ? EXTRAS : null);

  const { choices } = keepsakes.data;
  const dress = useMemo(() => extras?.dressIn(choices) ?? UNDRESSED, [extras, choices]);
  const kept = useMemo(
    () => ({ keepsakes, hoard: { treats, stars }, extras }),
    [keepsakes, treats, stars, extras],
  );
  return (
    <KeptContext value={kept}>
      <DressContext value={dress}>{children}</DressContext>
    </KeptContext>
  );
}

function useEarlierTreats(isWanted: boolean): number {
  const { storageKey } = useShell().props;
  const [treats, setTreats] = useState(0);
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const read = () => setTreats(readEarlierTreats(storageKey));
    read();
    return watchSaves(read);
  }, [isWanted, storageKey]);
  return treats;
}

export function useKept(): Kept {
  const kept = use(KeptContext);
  if (!kept) throw new Error('This needs a KeptProvider around it.');
  return kept;
}
