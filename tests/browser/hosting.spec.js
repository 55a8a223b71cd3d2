import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { headOf } from '../../src/build/html.ts';
import { NOT_FOUND, PAGES } from '../../src/site/pages.ts';
import { GAMES, pressOnToPlay, ROOT, test, untilKept, updateButton } from './hosted.js';

const HEADS = [...PAGES, NOT_FOUND].map((page) => ({ path: page.path, ...headOf(page) }));

// In one worker, which builds once.
test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

for (const isAtRoot of [true, false]) {
  test.describe(isAtRoot ? 'at the root' : 'under a sub-path', () => {
    test.use({ isAtRoot });

    test('every page has HTML of its own, with or without a trailing slash @slow', async ({ host }) => {
      for (const { path, title, description } of HEADS) {
        for (const ending of path === '/' ? [''] : ['', '/']) {
          const response = await fetch(host.address(path + ending));
          expect(response.status).toBe(path === NOT_FOUND.path ? 404 : 200);
          expect((await response.text()).replace(/>\s+</g, '><')).toContain(
            `<title>${title}</title><meta name="description" content="${description}"`,
          );
        }
      }
    });

    test.describe(() => {
      test.use({ serviceWorkers: 'allow' });

      test('after one visit to any page, all three games play offline @slow', async ({
        page,
        host,
        game,
      }) => {
        await page.goto(host.address(isAtRoot ? '/nowhere' : '/farm'));
        await untilKept(page);
        host.isDown = () => true;
        for (const path of GAMES) {
          await page.goto(host.address(`${path}${isAtRoot ? '/' : ''}?seed=7`));
          await pressOnToPlay(page);
          await game.ticks(10);
          await game.expectScreen('playing');
        }
        await page.goto(host.address('/nowhere'));
        await page.getByRole('link', { name: 'Back to the lobby' }).click();
        await expect(page.getByRole('navigation', { name: 'Games' })).toBeVisible();
        await expect(updateButton(page)).toHaveCount(0);
      });
    });
  });
}

test('the running site gives each page the same title, even when it is opened by its file’s name @slow', async ({
  page,
  host,
}) => {
  // Blanks the title that came with the HTML, before any of the site's script runs.
  await page.addInitScript(() =>
    document.addEventListener('readystatechange', () => (document.title = ''), { once: true }),
  );
  for (const { path, title } of HEADS) {
    await page.goto(host.address(path === '/' ? '/index.html' : `${path}.html`));
    await expect(page).toHaveTitle(title);
  }
});

// size.spec.js shows that what it names is enough.
test('a game’s HTML names the font and its first scripts, and nothing of play or of another game @slow', async ({
  page,
  host,
}) => {
  for (const path of GAMES) {
    const html = await (await page.goto(host.address(`${path}/`))).text();
    await expect(page.locator('[data-game] [data-main]')).toBeFocused();
    const loaded = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
    });
    const named = html.replace(/ data-(?!en)\w\w="[^"]*"/g, '').match(/[^" ]+\.(js|woff2)(?=[" ])/g);
    expect(loaded).toEqual(expect.arrayContaining(named));
    expect(named.join()).toContain('.woff2');
    expect(named.join()).not.toMatch(/\/(play|canvas|book|scenery)-/);
    expect(loaded.join().match(/\/(basket|farm|dreams)(?=-)/g)).toEqual([`/${path.split('/')[1]}`]);
  }
});

test('the policy refuses inline script, evaluated script and other origins @slow', async ({ page, host }) => {
  await page.goto(host.address('/'));
  const refused = await page.evaluate(async () => {
    const seen = [];
    document.addEventListener('securitypolicyviolation', (event) => seen.push(event.blockedURI));
    document.head.append(Object.assign(document.createElement('script'), { text: 'void 0' }));
    // oxlint-disable-next-line no-implied-eval -- this is what has to be refused
    setTimeout('void 0');
    // The same server by another name.
    new Image().src = `http://localhost:${location.port}/`;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return seen;
  });
  expect(refused).toEqual(expect.arrayContaining(['eval', expect.stringContaining('localhost'), 'inline']));
  host.refusals.length = 0;
});

test('the manifest starts at the lobby, and its icons are the sizes that it says @slow', async ({
  page,
  host,
}) => {
  await page.goto(host.address('/basket/witch'));
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { start_url: start, display, icons } = JSON.parse(data);
  expect([errors, new URL(start, url).href, display]).toEqual([[], host.address('/'), 'standalone']);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

for (const [how, script] of Object.entries({
  missing: () => delete Navigator.prototype.serviceWorker,
  forbidden: () => (navigator.serviceWorker.register = () => Promise.reject(new Error('Forbidden'))),
})) {
  test(`with service workers ${how}, the lobby still leads into play @slow`, async ({ page, host, game }) => {
    await page.addInitScript(script);
    await page.goto(host.address('/'));
    await page.getByRole('link', { name: /Flower Farm/ }).click();
    await pressOnToPlay(page);
    await game.expectScreen('playing');
  });
}

test('the arrow keys pass every card, and reach /embed through the grown-ups’ corner @slow', async ({
  page,
  host,
}) => {
  for (const [width, height, key] of [
    [640, 360, 'ArrowRight'],
    [320, 568, 'ArrowDown'],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(host.address('/'));
    await expect(page.getByRole('link', { name: /Basket/ })).toBeFocused();
    for (const [press, name] of [
      [key, /Flower Farm/],
      [key, /In Your Dreams/],
    ]) {
      await page.keyboard.press(press);
      await expect(page.getByRole('link', { name })).toBeFocused();
    }
  }
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Done' })).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('link', { name: 'Put a game on your page' })).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page).toHaveURL(host.address('/embed'));
});

test('the library has no service worker, and never asks for persistent storage @slow', () => {
  const files = readdirSync(join(ROOT, 'dist/lib'), { recursive: true }).filter((name) =>
    name.endsWith('.js'),
  );
  const code = files.map((name) => readFileSync(join(ROOT, 'dist/lib', name), 'utf8'));
  expect(files).toContain('index.js');
  expect(files.filter((_, index) => /serviceWorker|skipWaiting|\.persist\b/.test(code[index]))).toEqual([]);
});
