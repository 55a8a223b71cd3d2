import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'lightningcss';
import { expect, it } from 'vitest';
import { FLOOR } from '../src/build/floor.ts';
import { TOO_NEW } from './support/floor.js';

const read = (pattern) =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name) && !name.startsWith('build'))
    .map((name) => readFileSync(`src/${name}`, 'utf8'));

const found = (text, pattern, names) => {
  const used = new Set([...text.matchAll(pattern)].map(([, name]) => name));
  return [...new Set(names)].filter((name) => used.has(name));
};

/** A browser that lacks one of these skips it, and looks all but the same. */
const NOT_MISSED = /^(-webkit-t|forced-color-adjust|scrollbar-width|starting-style|text-wrap)/;
/** Methods of ours or a library's, which share a name with some browser's. */
const OURS = ['drop', 'number', 'unlock'];
/** Called only where the browser has it. */
const OPTIONAL = ['share'];

function scriptFaults(code) {
  return [...found(code, /\.(\w+)\(/g, TOO_NEW.memberNames), ...found(code, /\bnew (\w+)/g, TOO_NEW.globals)];
}

function styleFaults(source) {
  // As the build does it, which takes care of nesting and of ranges in queries.
  const targets = Object.fromEntries(
    Object.entries(FLOOR).map(([browser, version]) => [browser, version << 16]),
  );
  const css = String(transform({ code: Buffer.from(source), targets }).code).replaceAll(
    /@supports[^}]*\}/g,
    '',
  );
  const declarations = [...css.matchAll(/^\s*([a-z-]+): ([^;{]*);/gm)];
  return [
    ...found(css, /^\s*([a-z-]+): /gm, TOO_NEW.properties),
    ...found(css, /[^\s:]::?([a-z-]+)/g, TOO_NEW.selectors),
    ...found(css, /@([a-z-]+)/g, TOO_NEW.atRules),
    ...found(css, /([a-z-]+)\(/g, TOO_NEW.functions),
    ...declarations.flatMap(([, property, value]) => [
      ...found(value, /([a-z-]+)/g, TOO_NEW.valuesOf(property)).map((word) => `${property}: ${word}`),
      ...(property === 'content' && /" \/ "/.test(value) ? ['content: alternative text'] : []),
    ]),
  ];
}

it('the check finds what once broke old browsers', () => {
  expect(scriptFaults('list.toSorted(); path.roundRect(); list.findLast()')).toEqual([
    'toSorted',
    'roundRect',
  ]);
  expect(styleFaults("a:has(b) { paint-order: stroke; content: 'a' / ''; }")).toEqual([
    'paint-order',
    'has',
    'content: alternative text',
  ]);
});

it('scripts use nothing that is newer than the floor', () => {
  expect(
    scriptFaults(read(/\.tsx?$/).join('\n')).filter((name) => ![...OURS, ...OPTIONAL].includes(name)),
  ).toEqual([]);
});

it('styles use nothing that is newer than the floor, but for what is not missed', () => {
  expect(
    read(/\.css$/)
      .flatMap(styleFaults)
      .filter((name) => !NOT_MISSED.test(name)),
  ).toEqual([]);
});
