import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test as base } from './game.js';
import { startHost } from './static-host.js';

export const ROOT = join(import.meta.dirname, '../..');
export const GAMES = ['/basket/witch', '/farm', '/dreams'];

/** With `host`, a static server of the site, and two `builds` to deploy on it. */
export const test = base.extend({
  builds: [
    async ({ browserName }, provide, { workerIndex }) => {
      const folder = mkdtempSync(join(tmpdir(), `arcade-${browserName}-`));
      const build = (name, ...options) => {
        const outDir = join(folder, name);
        // Vite allows one build at a time for each mode, and two workers may both be building.
        const command = [
          'node_modules/vite/bin/vite.js',
          'build',
          '--mode',
          `worker-${workerIndex}`,
          '--outDir',
          outDir,
        ];
        execFileSync(process.execPath, [...command, ...options], { cwd: ROOT, stdio: 'pipe' });
        return outDir;
      };
      // The next release has none of the first one's files, and its base is typed the other way.
      await provide({
        first: build('first', '--base=/arcade/'),
        next: build('next', '--base=/arcade', '--assetsDir', 'assets/next'),
      });
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  isAtRoot: [false, { option: true }],
  host: async ({ builds, isAtRoot, context }, provide) => {
    const host = await (isAtRoot ? startHost(join(ROOT, 'dist/site')) : startHost(builds.first, '/arcade/'));
    const refusals = [];
    context.on(
      'console',
      (line) => /Content.Security.Policy/.test(line.text()) && refusals.push(line.text()),
    );
    await provide(Object.assign(host, { refusals }));
    host.close();
    expect(refusals).toEqual([]);
  },
});

export const updateButton = (page) => page.getByRole('button', { name: 'Get what’s new!' });
export const untilKept = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
export const isNextRelease = (page) => page.locator('script[type=module][src*="/next/"]');
export const brokenPictures = (page) =>
  page.evaluate(async () => {
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    return [...document.images].filter((image) => !image.naturalWidth).map((image) => image.src);
  });

export async function pressOnToPlay(page) {
  await expect(page.locator('[data-game] [data-main]')).toBeFocused();
  await expect(async () => {
    expect(await brokenPictures(page)).toEqual([]);
    await page.keyboard.press('Space');
    await expect(page.locator('[data-screen="playing"]')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 20_000 });
}
