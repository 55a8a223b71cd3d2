import compile from '@eloqnt/icu-minify/compile';
import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  isTagElement,
  parse,
} from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { readCatalogue } from '../../src/build/catalogues.ts';

const STRETCH = 1.4;
const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ö', u: 'ü', A: 'Ä', E: 'É', O: 'Ö', U: 'Ü' };

/** Makes each word longer by saying its start again: "Play again" becomes "Pláypl ágáínág". */
function stretchText(text) {
  let owed = 0;
  return text
    .replace(/(\p{L}+)(\P{L}*)/gu, (whole, word, gap) => {
      owed += whole.length * (STRETCH - 1);
      const added = Math.max(0, Math.round(owed));
      owed -= added;
      return word.padEnd(word.length + added, word.toLowerCase()) + gap;
    })
    .replace(/./g, (letter) => ACCENTED[letter] ?? letter);
}

function stretchParts(parts) {
  for (const part of parts) {
    if (isLiteralElement(part)) part.value = stretchText(part.value);
    if (isTagElement(part)) stretchParts(part.children);
    if (isPluralElement(part) || isSelectElement(part))
      for (const { value } of Object.values(part.options)) stretchParts(value);
  }
  return parts;
}

function stretch(messages) {
  if (typeof messages === 'string') return compile(printAST(stretchParts(parse(messages))));
  return Object.fromEntries(Object.entries(messages).map(([key, each]) => [key, stretch(each)]));
}

/** The pseudo-language comes in place of this one's downloads, so that a page can show only one of the two. */
export const STAND_IN = 'es';

const scripts = new Map();
const served = new WeakSet();

function scriptAt(address) {
  // The owner's whole catalogue answers for any section of it.
  const [, owner] = /\/words\.(\w+)/.exec(address);
  if (!scripts.has(owner))
    scripts.set(owner, `export default ${JSON.stringify(stretch(readCatalogue(owner, 'en')))}`);
  return scripts.get(owner);
}

/** Not with `page.route`, which turns the cache off, so that a game's pictures load five times slower. */
async function servePseudo(page) {
  if (served.has(page)) return;
  served.add(page);
  const session = await page.context().newCDPSession(page);
  session.on('Fetch.requestPaused', ({ requestId, request }) =>
    session.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: [{ name: 'Content-Type', value: 'text/javascript' }],
      body: Buffer.from(scriptAt(request.url)).toString('base64'),
    }),
  );
  await session.send('Fetch.enable', { patterns: [{ urlPattern: `*/words.*.${STAND_IN}-*.js` }] });
}

/** Changes the site's language in place, as a choice in another tab does. `pseudo` is English, 40% longer. */
export async function speak(page, language) {
  if (language === 'pseudo') await servePseudo(page);
  await page.evaluate(
    async (tag) => {
      const key = 'daydream-arcade:language';
      // A page that nobody has chosen for follows the browser, which is English.
      if (tag === 'en') localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ version: 1, data: tag }));
      dispatchEvent(new StorageEvent('storage', { key }));

      const isSpoken = () => [...document.querySelectorAll('html, .dda')].every(({ lang }) => lang === tag);
      await new Promise((resolve, reject) => {
        const look = () => isSpoken() && resolve(observer.disconnect());
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
        setTimeout(() => reject(new Error(`The page did not change its language to ${tag}.`)), 60_000);
        look();
      });
    },
    language === 'pseudo' ? STAND_IN : language,
  );
}
