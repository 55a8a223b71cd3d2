import { build, type Rolldown } from 'vite';
import { LANGUAGES, type Language } from '../shell/words/languages.ts';
import type { Page } from '../site/pages.ts';
import { TARGETS } from './floor.ts';
import { wordsModule } from './words.ts';

/** The code of `site/first-words.ts`. It is built apart, or it would wait for the chunk that it shares with the site. */
export async function buildFirstWords(root: string): Promise<string> {
  const result = await build({
    configFile: false,
    root,
    logLevel: 'warn',
    build: {
      write: false,
      target: TARGETS,
      rolldownOptions: { input: 'src/site/first-words.ts', output: { format: 'iife' } },
    },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}

/** What a file of the build holds, if that is one language's messages. */
export function wordsIn(file: Rolldown.OutputAsset | Rolldown.OutputChunk) {
  const modules = file.type === 'chunk' ? file.moduleIds.map(wordsModule) : [];
  return modules.find((module) => module?.language);
}

/** By language, the files of the words that a page begins with. */
export function firstWordsOf({ words }: Page, bundle: Rolldown.OutputBundle): [Language, string[]][] {
  const parts = ['shell', 'site', ...words];
  return LANGUAGES.map((language) => [
    language,
    Object.values(bundle).flatMap((file) => {
      const held = wordsIn(file);
      return held?.language === language && parts.includes(held.part) ? [file.fileName] : [];
    }),
  ]);
}
