import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, ResolvedConfig, Rolldown } from 'vite';
import { LANGUAGES, type Language } from '../shell/words/languages.ts';
import type { Release } from '../site/hosting/release.ts';
import { NOT_FOUND, pageAt, PAGES, type Page } from '../site/pages.ts';
import { buildFirstWords, firstWordsOf, wordsIn } from './first-words.ts';
import { filesFor, htmlFor } from './html.ts';

const KEPT_PUBLIC_FILES = ['favicon.svg', 'manifest.webmanifest'];

/** Makes the build a site for any static host: HTML for every page, and a service worker that lists its files. */
export function hosting(): Plugin {
  let config: ResolvedConfig;
  let firstWords: string;

  return {
    name: 'daydream-arcade:hosting',
    apply: 'build',
    enforce: 'post',

    config({ base = '/' }) {
      if (!base.startsWith('/')) throw new Error(`--base must be a path such as /arcade/, not ${base}`);
      // Vite would hand the site a base without its last slash just as it was typed.
      return { base: base.replace(/\/?$/, '/') };
    },

    configResolved(resolved) {
      config = resolved;
    },

    async buildStart() {
      const source = await buildFirstWords(config.root);
      firstWords = this.emitFile({ type: 'asset', name: 'first-words.js', source });
      this.emitFile({ type: 'chunk', id: 'src/site/hosting/worker.ts', fileName: 'sw.js' });
    },

    generateBundle: {
      // Vite's own plugins are still editing the chunks until then, which would spoil their hashes.
      order: 'post',
      handler(_, bundle) {
        const { 'index.html': index, 'sw.js': worker } = bundle;
        if (index?.type !== 'asset' || worker?.type !== 'chunk') throw new Error('The build is incomplete.');

        const addressOf = (name: string) => config.base + name;
        const assets = Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'));
        const fonts = assets.map(({ fileName }) => fileName).filter((name) => name.endsWith('.woff2'));
        const template = String(index.source);
        const render = (page: Page) =>
          htmlFor(template, page, {
            preloads: [...chunksFor(page, bundle), ...fonts].map(addressOf),
            firstWords: addressOf(this.getFileName(firstWords)),
            words: firstWordsOf(page, bundle).map(([language, files]) => [language, files.map(addressOf)]),
          });

        index.source = render(pageAt('/'));
        this.emitFile({ type: 'asset', fileName: '404.html', source: render(NOT_FOUND) });
        for (const page of PAGES.filter(({ path }) => path !== '/')) {
          for (const fileName of filesFor(page))
            this.emitFile({ type: 'asset', fileName, source: render(page) });
        }

        const hashesIn = (language: Language | undefined) =>
          assets
            .filter((file) => wordsIn(file)?.language === language)
            .map((file) => [
              addressOf(file.fileName),
              hashOf(file.type === 'chunk' ? file.code : file.source),
            ]);
        const contents = {
          pages: PAGES.map(({ path }) => addressOf(path.slice(1)).replace(/\/$/, '')),
          html: index.source,
          words: Object.fromEntries(LANGUAGES.map((each) => [each, Object.fromEntries(hashesIn(each))])),
          files: Object.fromEntries([
            ...hashesIn(undefined),
            ...KEPT_PUBLIC_FILES.map((name) => [
              addressOf(name),
              hashOf(readFileSync(join(config.publicDir, name))),
            ]),
          ]),
        };
        const release: Release = { id: hashOf(JSON.stringify(contents)).slice(0, 12), ...contents };
        worker.code = `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`;
      },
    },
  };
}

function hashOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('base64');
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
