import { useEffect } from 'react';
import { download, loadAhead } from '../../../runtime/download.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import { LOOKS, picturesOf } from '../art/looks/index.ts';
import { TUNES } from '../audio/tunes/index.ts';

export const BOOK = download(() => import('../book.ts'));
export const PLAY = download(() => import('../play.ts'));

/** The look and the tune of the room for two are left until two are playing. */
function forOne<Part>(parts: Record<string, Part>): Part[] {
  return Object.entries(parts).flatMap(([name, part]) => (name === 'playground' ? [] : [part]));
}

const EVERY_LOOKS_PICTURES = download(async () => {
  const looks = await Promise.all(forOne(LOOKS).map(({ load }) => load()));
  return looks.flatMap(picturesOf);
});

/** Gets the dream ready while the player reads: the book and play first, and then the rooms. */
export function useDownloads() {
  const book = useDownload(BOOK);
  const play = useDownload(PLAY);
  usePreload(play?.PICTURES);
  usePreload(useDownload(book && EVERY_LOOKS_PICTURES));
  useEffect(() => {
    if (book) void loadAhead(forOne(TUNES));
  }, [book]);
  return { book, play };
}
