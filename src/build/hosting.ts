import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import type { Release } from '../site/hosting/release.ts';
import { NOT_FOUND, pageAt, PAGES, type Page } from '../site/pages.ts';
import { filesFor, htmlFor } from './html.ts';

/** Makes the build a site for any static host: HTML for every page, and a service worker that lists its files. */
export function hosting(): Plugin {
  let base = '/';

  return {
    name: 'daydream-arcade:hosting',
    apply: 'build',
    enforce: 'post',

    configResolved(config) {
      base = config.base;
      if (!base.startsWith('/')) throw new Error(`--base must be a path such as /arcade/, not ${base}`);
    },

    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/site/hosting/worker.ts', fileName: 'sw.js' });
    },

    generateBundle(_, bundle) {
      const { 'index.html': index, 'sw.js': worker } = bundle;
      if (index?.type !== 'asset' || worker?.type !== 'chunk') throw new Error('The build is incomplete.');

      const addressOf = (name: string) => base + name;
      const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const fonts = assets.filter((name) => name.endsWith('.woff2'));
      const template = String(index.source);
      const render = (page: Page) =>
        htmlFor(template, page, [...chunksFor(page, bundle), ...fonts].map(addressOf));

      index.source = render(pageAt('/'));
      this.emitFile({ type: 'asset', fileName: '404.html', source: render(NOT_FOUND) });
      for (const page of PAGES.filter(({ path }) => path !== '/')) {
        for (const fileName of filesFor(page))
          this.emitFile({ type: 'asset', fileName, source: render(page) });
      }

      const release: Release = {
        id: createHash('sha256').update(index.source).update(assets.join()).digest('hex').slice(0, 12),
        pages: PAGES.map(({ path }) => addressOf(path.slice(1)).replace(/\/$/, '')),
        assets: assets.map(addressOf),
      };
      worker.code = `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`;
    },
  };
}

/** The page's lazy chunks and all that they import. */
function chunksFor({ modules }: Page, bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  function chunkWith(module: string) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${module}`)));
    if (!chunk) throw new Error(`pages.ts names ${module}, which is not in the build.`);
    return chunk;
  }

  // A set's loop also visits what is added during it.
  const needed = new Set(modules.map(chunkWith));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].map(({ fileName }) => fileName);
}
