import type { Release } from './release.ts';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

interface InstallEvent extends ExtendableEvent {
  /** Has the browser answer some requests itself. Not every browser can. */
  addRoutes?: (routes: { condition: { urlPattern: string }; source: 'cache' }[]) => Promise<void>;
}

const HOME = self.registration.scope;
/** The whole origin shares its caches, perhaps with another copy of the arcade. */
const PREFIX = `daydream-arcade ${HOME} `;
const CACHE = PREFIX + RELEASE.id;
const EXTRAS = ['favicon.svg', 'manifest.webmanifest'].map((name) => HOME + name);

self.addEventListener('install', (event: InstallEvent) => {
  // Chromium asks for these at any moment, and waking the old worker mid-handover stalls an update.
  void event.addRoutes?.(EXTRAS.map((urlPattern) => ({ condition: { urlPattern }, source: 'cache' })));
  event.waitUntil(download());
});

// The page of a first visit needs the other games too, should the connection drop.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === 'take over') event.waitUntil(self.skipWaiting());
  if (event.data === 'started') event.waitUntil(dropOlderReleases());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(HOME)) event.respondWith(answer(request));
});

/** Fails if any file does, so that half a release never takes over. */
async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all([
    cache.addAll([HOME, ...EXTRAS].map((address) => new Request(address, { cache: 'no-cache' }))),
    ...RELEASE.assets.map(async (address) => {
      const kept = await caches.match(address, { ignoreVary: true });
      await (kept ? cache.put(address, kept) : cache.add(address));
    }),
  ]);
}

async function answer(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const isNavigation = request.mode === 'navigate';
  // The lobby's HTML starts any page. A file may be from an older release, for a tab still playing that.
  const kept = await (isNavigation
    ? caches.match(HOME, { cacheName: CACHE, ignoreVary: true })
    : caches.match(request, { ignoreVary: true }));
  if (!kept) return fetch(request);

  // The host may have other pages beside the arcade's.
  const isOurs = !isNavigation || RELEASE.pages.includes(pathname.replace(/\/$/, ''));
  return isOurs ? kept : fetch(request).catch(() => kept);
}

/** Once the page that has just started is the only one open, nothing can need them. */
async function dropOlderReleases(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  // Names come oldest first, and a later one is an update in waiting.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.filter((_, age) => age < names.indexOf(CACHE));
  await Promise.all(older.map((name) => caches.delete(name)));
}
