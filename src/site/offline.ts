import { createStore } from 'zustand';
import { chosenLanguage, currentLanguage } from './chosen-language.ts';
import type { NoteCache } from './hosting/release.ts';

/** The waits between tries at a download that keeps failing. After the last, only a new look tries again. */
const RETRY_SECONDS = [3, 15, 60, 300];

const NOTES: NoteCache = 'daydream-arcade-notes';

/** The worker of a release newer than this page, once that release is fully downloaded. */
export const newRelease = createStore<ServiceWorker | null>(() => null);

let isKeeping = false;
let failures = 0;
let retry: number | undefined;

/** Has the service worker keep a copy of the whole site, in the language in use. */
export async function keepOffline(): Promise<void> {
  isKeeping = true;
  addEventListener('online', lookForRelease);
  chosenLanguage.store.subscribe(() => void keepLanguage());
  const workers = await look();
  // After a rollback the release on its way may have the oldest cache, so nothing is dropped while one is.
  if (workers && !workers.installing && !workers.waiting) workers.active?.postMessage('tidy', []);
}

async function keepLanguage(): Promise<void> {
  const workers = await look();
  for (const worker of [workers?.active, workers?.waiting, workers?.installing])
    worker?.postMessage('language', []);
}

/** Browsers look only when a page loads, and an installed arcade can stay open for weeks. */
export function lookForRelease(): void {
  if (isKeeping) void look();
}

async function look(): Promise<ServiceWorkerRegistration | undefined> {
  clearTimeout(retry);
  try {
    const notes = await caches.open(NOTES);
    await notes.put(`${import.meta.env.BASE_URL}language`, new Response(currentLanguage()));
    // Every time, because a browser forgets a registration whose first download fails.
    const workers = await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
    workers.addEventListener('updatefound', followDownload);
    follow(workers);
    if (!workers.installing) await workers.update();
    return workers;
  } catch {
    // There is no connection, or service workers are missing or forbidden. The site plays without.
    retryLater();
    return undefined;
  }
}

function retryLater(): void {
  clearTimeout(retry);
  const seconds = RETRY_SECONDS[failures++];
  if (seconds) retry = setTimeout(lookForRelease, seconds * 1000);
}

function followDownload(this: ServiceWorkerRegistration): void {
  follow(this);
}

function follow({ active, waiting, installing }: ServiceWorkerRegistration): void {
  // With no worker before it, a download is the first and not an update.
  if (active && waiting) newRelease.setState(waiting, true);
  installing?.addEventListener(
    'statechange',
    () => {
      if (installing.state === 'redundant') retryLater();
      else if (active) newRelease.setState(installing, true);
    },
    { once: true },
  );
}
