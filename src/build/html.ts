import { fullTitle, type Page } from '../site/pages.ts';
import { flatten, readCatalogue } from './catalogues.ts';

/** React writes the games' styles into <style> elements, and pictures are data: addresses. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // Leaving a run pauses it, and Chromium counts a picture that appears as the page unloads as a connection.
  "connect-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TITLE = /<title>.*<\/title>/;

/** In English, since one file serves every language. */
export function headOf({ game, title, description }: Page) {
  const messages = new Map(flatten(readCatalogue(game?.id ?? 'site', 'en')));
  function say(key: string): string {
    const message = messages.get(key);
    if (message === undefined) throw new Error(`The words of ${game?.id ?? 'the site'} need ${key}.`);
    return message;
  }
  return { title: fullTitle(title.map(say)), description: say(description) };
}

interface Downloads {
  /** Scripts and fonts, which the template may name already. */
  preloads: string[];
  /** The script that chooses among `words`, which are by language. */
  firstWords: string;
  words: [string, string[]][];
}

/** The built index.html, made into one page's own. */
export function htmlFor(template: string, page: Page, { preloads, firstWords, words }: Downloads): string {
  const { title, description } = headOf(page);
  if (!TITLE.test(template)) throw new Error('index.html needs a <title> to mark where each page differs.');
  const choices = words.map(([language, files]) => `data-${language}="${files.join(' ')}"`);
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<title>${escaped(title)}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    `<script async src="${firstWords}" ${choices.join(' ')}></script>`,
    ...preloads
      .filter((address) => !template.includes(address))
      .map((address) =>
        address.endsWith('.js')
          ? `<link rel="modulepreload" crossorigin href="${address}" />`
          : `<link rel="preload" as="font" type="font/woff2" crossorigin href="${address}" />`,
      ),
  ];
  return template.replace(TITLE, () => tags.join('\n    '));
}

/** Hosts differ in where they look for /farm: some in farm.html, others in farm/index.html. */
export function filesFor({ path }: Page): string[] {
  return [`${path.slice(1)}.html`, `${path.slice(1)}/index.html`];
}

function escaped(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
