import { useEffect } from 'react';
import { download, loadAhead } from '../../../runtime/download.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import { LOOKS, picturesOf } from '../art/looks/index.ts';
import { TUNES } from '../audio/tunes/index.ts';
import { FIRST_SCENES } from '../rooms/list.ts';

export const BOOK = download(() => import('../book.ts'));
export const PLAY = download(() => import('../play.ts'));

/** The rest are left to the run, which fetches each as its door comes within reach. */
function firstOf<Part>(parts: Record<string, Part>): Part[] {
  return Object.entries(parts).flatMap(([name, part]) => (FIRST_SCENES.includes(name) ? [part] : []));
}

const FIRST_LOOKS_PICTURES = download(async () => {
  const looks = await Promise.all(firstOf(LOOKS).map(({ load }) => load()));
  return looks.flatMap(picturesOf);
});

/** Gets the dream ready while the player reads: the book and play first, and then the rooms. */
export function useDownloads() {
  const book = useDownload(BOOK);
  const play = useDownload(PLAY);
  usePreload(play?.PICTURES);
  usePreload(useDownload(book && FIRST_LOOKS_PICTURES));
  useEffect(() => {
    if (book) void loadAhead(firstOf(TUNES));
  }, [book]);
  return { book, play };
}
