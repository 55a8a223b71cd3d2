// `npm run sheets`: see the top of layout.js.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from './find-browser.js';

const FOLDER = resolve('sheets');
const PICTURES = join(FOLDER, 'pictures');
/** Columns and rows, so that the smallest words can still be read. */
const gridFor = (width, height) => (width < height ? [5, 2] : height < 400 ? [3, 4] : [3, 3]);
const WIDTH = 2000;

const sheetOf = (names, columns) => `<!doctype html>
  <meta charset="utf-8">
  <body style="margin: 0; padding: 6px; background: #222; color: #fff; font: 13px sans-serif;
    display: grid; grid-template-columns: repeat(${columns}, minmax(0, 1fr)); gap: 6px">
  ${names.map((name) => `<div><img src="${name}" style="width: 100%; display: block">${name.slice(0, -4)}</div>`).join('')}`;

async function joinPictures(page, language, size) {
  const folder = join(PICTURES, language, size);
  const names = readdirSync(folder).toSorted();
  const [columns, rows] = gridFor(...size.split('x').map(Number));
  const html = join(folder, 'sheet.html');
  for (let number = 1; names.length > 0; number++) {
    writeFileSync(html, sheetOf(names.splice(0, columns * rows), columns));
    await page.goto(pathToFileURL(html).href);
    const path = join(FOLDER, `${language}-${size}-${String(number).padStart(2, '0')}.jpg`);
    await page.screenshot({ path, fullPage: true, quality: 85 });
  }
  rmSync(html);
}

rmSync(FOLDER, { recursive: true, force: true });
const { status } = spawnSync(
  'npx',
  ['playwright', 'test', '--config', 'tests/browser', '--grep', '\\bfits?\\b', ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, SHEETS: PICTURES } },
);
process.exitCode = status ?? 1;

if (existsSync(PICTURES)) {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 100 } });
  for (const language of readdirSync(PICTURES))
    for (const size of readdirSync(join(PICTURES, language))) await joinPictures(page, language, size);
  await browser.close();
  process.stdout.write(`The contact sheets are in ${FOLDER}.\n`);
}
