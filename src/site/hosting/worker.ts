import type { NoteCache, Release } from './release.ts';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

interface InstallEvent extends ExtendableEvent {
  /** Has the browser answer some requests itself. Not every browser can. */
  addRoutes?: (
    routes: { condition: { urlPattern: string }; source: { cacheName: string } }[],
  ) => Promise<void>;
}

const HOME = self.registration.scope;
/** The whole origin shares its caches, perhaps with another copy of the arcade. */
const PREFIX = `daydream-arcade ${HOME} `;
const CACHE = PREFIX + RELEASE.id;
const NOTES: NoteCache = 'daydream-arcade-notes';

self.addEventListener('install', (event: InstallEvent) => {
  // Chromium asks for these at any moment, and waking the old worker mid-handover stalls an update.
  void event.addRoutes?.(
    ['favicon.svg', 'manifest.webmanifest'].map((name) => ({
      condition: { urlPattern: HOME + name },
      source: { cacheName: CACHE },
    })),
  );
  event.waitUntil(download());
});

// The page of a first visit needs the other games too, should the connection drop.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === 'take over') event.waitUntil(self.skipWaiting());
  if (event.data === 'language') event.waitUntil(download());
  if (event.data === 'tidy') event.waitUntil(dropOtherReleases(event.source as Client).then(download));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(HOME)) event.respondWith(answer(request));
});

/** Gets whatever this release's cache lacks. It fails if any file does, so half a release never takes over. */
async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  async function keep(address: string, get: () => Promise<Response>) {
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.put(address, await get());
  }
  const files = { ...RELEASE.files, ...(await wordsInUse()) };
  await Promise.all([
    keep(HOME, homePage),
    ...Object.entries(files).map(([address, hash]) => keep(address, () => trueCopy(address, hash))),
  ]);
}

/** A page of a release that had only English leaves no note, and the next will follow the browser. */
async function wordsInUse(): Promise<Record<string, string> | undefined> {
  const note = await caches.match(`${HOME}language`, { cacheName: NOTES });
  const tags = [(await note?.text()) ?? '', ...navigator.languages, 'en'];
  return tags.map((tag) => RELEASE.words[tag.replace(/-.*/, '')]).find(Boolean);
}

/** The host's HTML may be rewritten, redirected or another release's, so only its headers are taken. */
async function homePage(): Promise<Response> {
  const response = await fetch(HOME, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${HOME}.`);
  const headers = [...response.headers].filter(([name]) => !/^content-(type|length|encoding)$/.test(name));
  return new Response(RELEASE.html, { headers: [...headers, ['content-type', 'text/html; charset=utf-8']] });
}

/** From the nearest place that has it right: another release, the browser's own cache, or the host. */
async function trueCopy(address: string, hash: string): Promise<Response> {
  for (const get of [
    () => caches.match(address, { ignoreVary: true }),
    () => fetch(address),
    () => fetch(address, { cache: 'reload' }),
  ]) {
    const response = await get();
    if (response?.ok && (await hashOf(response.clone())) === hash) return response;
  }
  throw new Error(`The host's ${address} is missing, or is not the file that was built.`);
}

async function hashOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname;
  const own = { cacheName: CACHE, ignoreVary: true };
  if (request.mode !== 'navigate') {
    // A file that is not this release's may be an older one's, for a tab still playing that.
    const kept = await caches.match(request, path in RELEASE.files ? own : { ignoreVary: true });
    return kept ?? fetch(request);
  }

  const home = await caches.match(HOME, own);
  if (!home) return fetch(request);
  // The host may have other pages beside the arcade's.
  return RELEASE.pages.includes(path.replace(/\/$/, '')) ? home : fetch(request).catch(() => home);
}

/** A page asks when it has just started and no update is on its way. If it is alone, nothing can need them. */
async function dropOtherReleases(page: Client): Promise<void> {
  const [names, pages] = await Promise.all([caches.keys(), self.clients.matchAll()]);
  if (pages.some(({ id }) => id !== page.id)) return;
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
