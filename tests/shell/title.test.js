import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Title } from '../../src/shell/ui/Title.tsx';

/** Each part that keeps to one line, as its letters. */
function partsOf(text) {
  const [, ...words] = renderToStaticMarkup(createElement(Title, null, text)).split('class="dda-word"');
  return words.map((word) => Array.from(word.matchAll(/ms">([^<]+)</g), ([, letter]) => letter));
}

test.each([
  [
    'Oh là',
    [
      ['O', 'h'],
      ['l', 'à'],
    ],
  ],
  ['e\u0301te\u0301', [['e\u0301', 't', 'e\u0301']]],
  ['Oh\u00a0!', [['O', 'h', '\u00a0', '!']]],
  [
    'Öl-Ei',
    [
      ['Ö', 'l', '-'],
      ['E', 'i'],
    ],
  ],
])('%s is cut into whole letters, and breaks only where a line may', (text, parts) => {
  expect(partsOf(text)).toEqual(parts);
});
