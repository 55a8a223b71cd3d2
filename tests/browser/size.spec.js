import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

const kilobytes = (files) =>
  Math.round(files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000);

// docs/performance.md has the targets. Where one is missed, the limit here stops it from growing further.
test('the whole site stays within its size', () => {
  const names = [
    'index.html',
    'sw.js',
    'favicon.svg',
    ...readdirSync('dist/site/assets').map((name) => `assets/${name}`),
  ];
  const size = kilobytes(names.map((name) => readFileSync(`dist/site/${name}`)));
  console.log(`The site: ${size} kB`);
  expect(size).toBeLessThanOrEqual(370);
});

for (const game of ['basket', 'farm', 'dreams']) {
  test(`${game} embeds within its size`, async () => {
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
    const size = kilobytes(output.map(({ code }) => code));
    console.log(`${game}: ${size} kB`);
    expect(size).toBeLessThanOrEqual(140);
  });
}
