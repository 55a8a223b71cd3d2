import { createStore } from 'zustand';
import { BESTS } from '../../games/basket/save.ts';
import { DREAM_SAVE, RECORDS } from '../../games/dreams/save.ts';
import { ALBUM } from '../../games/farm/save.ts';
import type { SaveFormat } from '../../runtime/saves/format.ts';
import { DEFAULT_STORAGE_KEY, openSave } from '../../runtime/saves/storage.ts';

/** Whether anything has been earned here: a score, a flower, a key or a star. Starting a game is not enough. */
export const hasProgress = createStore(() => false);

/** Keeps `hasProgress` up to date, and protects the saves from the moment that it is true. */
export function watchProgress(): void {
  hasProgress.subscribe(askToPersist);
  watch(BESTS, (bests) => Object.values(bests).some(({ score }) => score > 0));
  watch(ALBUM, ({ usual, rare }) => [...Object.values(usual), ...Object.values(rare)].some(Boolean));
  watch(DREAM_SAVE, ({ state }) => state !== null && state.keys.length + state.stars.length > 0);
  watch(RECORDS, ({ mostStars, bestSeconds }) => mostStars > 0 || bestSeconds !== null);
}

function watch<Data>(format: SaveFormat<Data>, isEarned: (data: Data) => boolean): void {
  const save = openSave(format, DEFAULT_STORAGE_KEY);
  save.store.subscribe(({ data }) => isEarned(data) && hasProgress.setState(true, true));
  save.watch();
}

function askToPersist(): void {
  // Safari and Chromium, which both go by this name, decide in silence. Firefox would put the question to a child.
  if (!navigator.userAgent.includes('AppleWebKit')) return;
  // Old browsers and insecure pages have no such thing to ask for.
  navigator.storage?.persist?.().catch(() => {});
}
