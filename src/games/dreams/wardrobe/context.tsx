import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { download } from '../../../runtime/download.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import type { SaveHandle } from '../../../shell/saves/use-save-at.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import type { Prize } from './prizes.ts';
import { prizesOf, WARDROBE, type Wardrobe } from './save.ts';

/** The clothes and their screens, which nobody fetches before a prize is earned. */
export const CLOTHES = download(() => import('./clothes.ts'));

interface WardrobeState {
  save: SaveHandle<Wardrobe>;
  clothes: Awaited<ReturnType<typeof CLOTHES.load>> | undefined;
  isOpen: boolean;
  setIsOpen: (isOpen: boolean) => void;
  /** A prize that has just been earned, while it shows itself. */
  news: Prize | null;
  setNews: (prize: Prize | null) => void;
}

const WardrobeContext = createContext<WardrobeState | null>(null);

/** One wardrobe for every way of playing, even where nothing is stored. */
export function WardrobeProvider({ children }: { children: ReactNode }) {
  const save = useSave(WARDROBE);
  const [isOpen, setIsOpen] = useState(false);
  const [news, setNews] = useState<Prize | null>(null);
  const clothes = useDownload(isOpen || prizesOf(save.data).length > 0 ? CLOTHES : null);
  const state = useMemo(
    () => ({ save, clothes, isOpen, setIsOpen, news, setNews }),
    [save, clothes, isOpen, news],
  );
  return <WardrobeContext value={state}>{children}</WardrobeContext>;
}

export function useWardrobeState(): WardrobeState {
  const state = use(WardrobeContext);
  if (!state) throw new Error('This needs a WardrobeProvider around it.');
  return state;
}
