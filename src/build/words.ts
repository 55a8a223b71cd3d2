import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { LANGUAGES, type Language } from '../shell/words/languages.ts';
import { compilePart, declareCatalogues, fileOf } from './catalogues.ts';

/** A part is an owner, or one section of its catalogue, as in `farm/card`. With a language, it is the messages. */
const MODULE = /^\0virtual:words\/(?<part>[\w/]+)(?:\.(?<language>\w+))?$/;

interface Options {
  /** English is in the game's own script, so that a host that names no `locale` renders it at once. */
  bundlesEnglish: boolean;
  /** The package also brings every language to a server, through the `imports` of package.json. */
  isPackage?: boolean;
}

/**
 * Makes each `words` folder a module, `virtual:words/farm`, that fetches a language when it is asked for. Messages
 * are compiled here, so that no player downloads a parser.
 */
export function words({ bundlesEnglish, isPackage = false }: Options): Plugin {
  const formatter = fileURLToPath(import.meta.resolve('use-intl/format-message/format-only'));
  return {
    name: 'daydream-arcade:words',
    config: () => ({ resolve: { alias: [{ find: /^use-intl\/format-message$/, replacement: formatter }] } }),

    buildStart() {
      declareCatalogues();
      if (isPackage)
        this.emitFile({ type: 'asset', fileName: 'server-words/none.js', source: 'export default {};' });
    },

    watchChange(file) {
      if (file.endsWith('/words/en.json')) declareCatalogues();
    },

    resolveId: { filter: { id: /^virtual:words\// }, handler: (id) => `\0${id}` },

    load: {
      filter: { id: MODULE },
      handler(id) {
        const { part, language } = wordsModule(id) ?? { part: '' };
        if (language) {
          this.addWatchFile(fileOf(part, language));
          return exporting(compilePart(part, language));
        }

        const isServer = this.environment.config.consumer === 'server';
        const isBundled = (each: Language) => isServer || (bundlesEnglish && each === 'en');
        if (!isPackage) return filesOf(part, isBundled, 'const server = {};');

        const others = LANGUAGES.filter((each) => !isBundled(each));
        const source = exporting(Object.fromEntries(others.map((each) => [each, compilePart(part, each)])));
        this.emitFile({ type: 'asset', fileName: `server-words/${part}.js`, source });
        return filesOf(part, isBundled, `import server from '#server-words/${part}';`);
      },
    },
  };
}

/** What a module of words is of. Any other module gives nothing. */
export function wordsModule(id: string | null | undefined) {
  return MODULE.exec(id ?? '')?.groups as { part: string; language?: Language } | undefined;
}

/** Such as `words.farm.card.de`, for the chunk that is one language's messages. */
export function wordsChunkName(id: string | null | undefined): string | undefined {
  const { part, language } = wordsModule(id) ?? {};
  return part && language && `words.${part.replace('/', '.')}.${language}`;
}

const exporting = (value: unknown) => `export default ${JSON.stringify(value)};`;

function filesOf(part: string, isBundled: (language: Language) => boolean, server: string): string {
  const moduleOf = (language: Language) => `'virtual:words/${part}.${language}'`;
  const entries = LANGUAGES.map((each) =>
    isBundled(each) ? each : `${each}: () => import(${moduleOf(each)})`,
  );
  return [
    ...LANGUAGES.filter(isBundled).map((each) => `import ${each} from ${moduleOf(each)};`),
    server,
    `export default { ${entries.join(', ')}, ...server };`,
  ].join('\n');
}
