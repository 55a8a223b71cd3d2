import { FORMATS as DREAMS } from '../../games/dreams/formats.ts';
import type { DREAM_SAVE } from '../../games/dreams/save.ts';
import { isSameData, type AnyFormat } from '../../runtime/saves/format.ts';
import { isResumable } from '../../runtime/saves/resumable.ts';
import { openSave, watchSaves } from '../../runtime/saves/storage.ts';
import { ALL_SAVES } from '../all-saves.ts';
import { roster } from '../players/roster.ts';
import { hasProgress } from './has-progress.ts';

/** Keeps `hasProgress` up to date, and protects the saves from the moment that it is true. */
export function watchProgress(): void {
  const stop = watchSaves(check);
  check();

  function check(): void {
    const { everyone } = roster.getState();
    if (!everyone.some(({ storageKey }) => ALL_SAVES.formats.some((format) => isEarned(format, storageKey))))
      return;
    stop();
    hasProgress.setState(true, true);
    askToPersist();
  }
}

function isEarned(format: AnyFormat, storageKey: string): boolean {
  if (format.isPreference) return false;
  const { read } = openSave(format, storageKey);
  if (!isResumable(format)) return !isSameData(read(), format.empty);
  // A garden's flowers are in the album too, but a dream's keys are nowhere else.
  if (!DREAMS.includes(format)) return false;
  const { state } = read() as typeof DREAM_SAVE.empty;
  return state !== null && state.keys.length + state.stars.length > 0;
}

function askToPersist(): void {
  // Safari and Chromium, which both go by this name, decide in silence. Firefox would put the question to a child.
  if (!navigator.userAgent.includes('AppleWebKit')) return;
  // Old browsers and insecure pages have no such thing to ask for.
  navigator.storage?.persist?.().catch(() => {});
}
