import { useShell } from '../../../shell/mount/store.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { PLAY } from './use-downloads.ts';

/** The pictures for two, while two are seated. They come with the rest of play, so one player never waits for them. */
export function usePair() {
  return useDownload(useShell().seats.length > 1 ? PLAY : null);
}
