import { fileURLToPath } from 'node:url';
import compile from '@eloqnt/icu-minify/compile';
import type { Plugin } from 'vite';
import { LANGUAGES, type Language } from '../shell/words/languages.ts';
import { declareCatalogues, fileOf, readCatalogue, type Messages } from './catalogues.ts';

/** An owner's catalogue, or one section of it; and with a language, that language's messages. */
const MODULE = /^\0?virtual:words\/(?<owner>\w+)(?:\/(?<section>\w+))?(?:\.(?<language>\w+))?$/;

/**
 * Makes each `words` folder a module, `virtual:words/farm`, that fetches a language when it is asked for. Messages
 * are compiled here, so that no player downloads a parser.
 */
export function words(): Plugin {
  return {
    name: 'daydream-arcade:words',
    config: () => ({
      resolve: {
        alias: [
          {
            find: /^use-intl\/format-message$/,
            replacement: fileURLToPath(import.meta.resolve('use-intl/format-message/format-only')),
          },
        ],
      },
    }),
    buildStart: declareCatalogues,
    watchChange(file) {
      if (file.endsWith('/words/en.json')) declareCatalogues();
    },
    resolveId: { filter: { id: /^virtual:words\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: MODULE },
      handler(id) {
        const { owner = '', section, language } = MODULE.exec(id)?.groups ?? {};
        if (!language) return filesOf(id.slice(1), this.environment.config.consumer === 'server');
        const file = fileOf(owner, language as Language);
        this.addWatchFile(file);
        const all = readCatalogue(owner, language as Language);
        const messages = section ? { [section]: all[section] ?? {} } : all;
        return `export default ${JSON.stringify(compiled(messages, `${file}: `))}`;
      },
    },
  };
}

/** A server cannot always wait, so it has every language at once. */
function filesOf(module: string, isServer: boolean): string {
  const bundled = LANGUAGES.filter((language) => isServer || language === 'en');
  const entries = LANGUAGES.map((language) =>
    bundled.includes(language) ? language : `${language}: () => import('${module}.${language}')`,
  );
  return [
    ...bundled.map((language) => `import ${language} from '${module}.${language}';`),
    `export default { ${entries.join(', ')} };`,
  ].join('\n');
}

function compiled(messages: string | Messages, where: string): unknown {
  if (typeof messages !== 'string') {
    const entries = Object.entries(messages).map(([key, each]) => [key, compiled(each, `${where}${key}.`)]);
    return Object.fromEntries(entries);
  }
  try {
    return compile(messages);
  } catch (cause) {
    throw new Error(`${where} This is not an ICU message (${String(cause)}): ${messages}`, { cause });
  }
}
