import { createContext, Suspense, use, type ReactNode } from 'react';
import type { Download } from '../../runtime/download.ts';
import type { AnyFormat } from '../../runtime/saves/format.ts';
import { useShell } from '../mount/store.ts';
import { useDownload } from '../play/use-download.ts';
import type { KnownSaves } from './pictures.ts';

/** The saves of every game on the site, which no first screen waits for. A game embedded alone knows only its own. */
export const AllSavesContext = createContext<Download<KnownSaves> | null>(null);

export function useKnownSaves(): KnownSaves {
  const { saves } = useShell();
  return useDownload(use(AllSavesContext)) ?? saves;
}

/** What a save holds, for a player who cannot read. */
export function SavePicture({ format, data }: { format: AnyFormat; data: unknown }) {
  const { saves } = useShell();
  const { pictures } = useKnownSaves();
  // The game's own are here already, and the site fetches the other games'.
  const Picture = saves.pictures[format.name] ?? pictures[format.name];
  return (
    <span className="dda-card-picture dda-save-picture">
      <Suspense>{Picture && <Picture data={data} />}</Suspense>
    </span>
  );
}

/** The figures along the top of a save's picture. */
export function SaveFigures({ children }: { children: ReactNode }) {
  return <span className="dda-save-figures">{children}</span>;
}
