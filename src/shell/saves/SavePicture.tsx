import { createContext, Suspense, use, type ReactNode } from 'react';
import type { AnyFormat } from '../../runtime/saves/format.ts';
import { useShell } from '../mount/store.ts';
import type { SavePictures } from './pictures.ts';

interface KnownSaves {
  formats: readonly AnyFormat[];
  pictures: SavePictures;
}

/** The saves of every game on the site. A game embedded alone knows only its own. */
export const AllSavesContext = createContext<KnownSaves | null>(null);

export function useKnownSaves(): KnownSaves {
  const { game, savePictures } = useShell();
  return use(AllSavesContext) ?? { formats: game?.saves ?? [], pictures: savePictures };
}

/** What a save holds, for a player who cannot read. */
export function SavePicture({ format, data }: { format: AnyFormat; data: unknown }) {
  const { game, savePictures } = useShell();
  const { pictures } = useKnownSaves();
  // The game's own are here already, and the site fetches the other games'.
  const Picture = (game?.saves.includes(format) ? savePictures : pictures)[format.name];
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
