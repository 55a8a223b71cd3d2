import { readFileSync } from 'node:fs';
import fontverter from 'fontverter';
import { Blob as FontBlob, Face } from 'harfbuzzjs';
import { expect, test } from 'vitest';
import { charactersInUse, FONT_FILE } from '../../src/build/font.ts';

/** Fredoka has neither the narrow space of French numbers nor the soft hyphen, and they have no shape. */
const BLANKS = '\u202f\u00ad';

const face = new Face(new FontBlob(await fontverter.convert(readFileSync(FONT_FILE), 'truetype')));
const drawn = new Set(face.collectUnicodes());
const missingOf = (characters) => characters.filter((each) => !drawn.has(each.codePointAt(0)));

test('the font has every character in use', () => {
  const wanted = charactersInUse().filter((each) => !BLANKS.includes(each));
  expect(missingOf(wanted), 'Run `npm run font`. What is still missing then is not in Fredoka').toEqual([]);
});

test('a character that the font lacks is found', () => {
  expect(missingOf(['ß', 'Ñ', 'ж', '♥'])).toEqual(['ж', '♥']);
});
