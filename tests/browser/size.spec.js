import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { holdDownloads } from './downloads.js';

// In kB, each at most a tenth above the real figure. docs/performance.md has those, and the targets.
const ROUTES = {
  '/': 197,
  '/basket': 223,
  '/basket/funky': 223,
  '/farm': 206,
  '/dreams': 190,
  '/embed': 305,
};
const EMBEDS = { basket: 117, farm: 106, dreams: 87 };
const OFFLINE = 1000;

const built = (file) => readFileSync(`dist/site/${file}`);

function expectWithin(name, files, limit) {
  const size = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
  console.log(`${name}: ${size.toFixed(1)} kB`);
  expect(size).toBeLessThanOrEqual(limit);
}

for (const [address, limit] of Object.entries(ROUTES)) {
  test(`${address} is usable on what its HTML names, which is within its size`, async ({ page }) => {
    const { html, first } = await holdDownloads(page, address);
    await page.goto(address);
    await expect(page.locator('[data-main]').first()).toBeVisible();
    expectWithin(address, [html, ...first.map(built)], limit);
  });
}

for (const [game, limit] of Object.entries(EMBEDS)) {
  test(`the first download of ${game} in a host is within its size`, async () => {
    const { output } = await build({
      configFile: false,
      logLevel: 'silent',
      publicDir: false,
      build: {
        write: false,
        rolldownOptions: {
          input: `dist/lib/games/${game}.js`,
          external: /^react($|\/)/,
          preserveEntrySignatures: 'strict',
        },
      },
    });
    // A set's loop also visits what is added during it.
    const first = new Set(output.filter(({ isEntry }) => isEntry));
    for (const { imports } of first)
      for (const chunk of output) if (imports.includes(chunk.fileName)) first.add(chunk);
    expectWithin(
      `${game} embedded`,
      Array.from(first, ({ code }) => code),
      limit,
    );
  });
}

test('everything that is kept for offline play is within its size', () => {
  const assets = readdirSync('dist/site/assets')
    .filter((name) => !/^words\..*\.(?!de-)\w\w-[\w-]{8}\.js/.test(name))
    .map((name) => `assets/${name}`);
  // The worker holds the HTML, and keeps one language.
  expectWithin(
    'Kept offline',
    ['sw.js', 'favicon.svg', 'manifest.webmanifest', ...assets].map(built),
    OFFLINE,
  );
});
