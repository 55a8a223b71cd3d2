import { createStore } from 'zustand';

/** The worker of a release newer than this page, once that release is fully downloaded. */
export const newRelease = createStore<ServiceWorker | null>(() => null);

let registration: ServiceWorkerRegistration | undefined;

/** Has the service worker keep a copy of the whole site. */
export async function keepOffline(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
    watch(registration);
    navigator.serviceWorker.controller?.postMessage('started', []);
  } catch {
    // Service workers are missing or forbidden here, and the site does without.
  }
}

/** Browsers look only when a page loads, and an installed arcade can stay open for weeks. */
export function lookForRelease(): void {
  // It fails offline, and is tried again next time.
  registration?.update().catch(() => {});
}

function watch(workers: ServiceWorkerRegistration): void {
  function follow(worker: ServiceWorker | null): void {
    // With no worker before it, this is the first download and not an update.
    if (!worker || !workers.active) return;
    const offer = () => worker.state === 'installed' && newRelease.setState(worker, true);
    worker.addEventListener('statechange', offer);
    offer();
  }

  follow(workers.waiting);
  follow(workers.installing);
  workers.addEventListener('updatefound', () => follow(workers.installing));
}
