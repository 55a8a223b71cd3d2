import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './game.js';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1';
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0';

test.use({
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  reducedMotion: 'reduce',
  userAgent: IPHONE,
});

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.requestsToPersist = 0;
    navigator.storage.persist = async () => ++window.requestsToPersist > 0;
  }),
);

const sign = (page) => page.getByRole('button', { name: /^Grown-ups/ });
const steps = (page) => page.getByRole('listitem');
const requestsToPersist = (page) => page.evaluate(() => window.requestsToPersist);

function giveSave(page, name, storageKey = 'daydream-arcade') {
  const text = readFileSync(new URL(`../fixtures/saves/${name}-v1.json`, import.meta.url), 'utf8');
  return page.addInitScript((entry) => localStorage.setItem(...entry), [`${storageKey}:${name}`, text]);
}

test('until something is earned, the corner has nothing to say and nothing is asked', async ({
  page,
  game,
}) => {
  await giveSave(page, 'settings');
  await giveSave(page, 'basket', 'embed-demo');
  await game.start('/farm');
  await page.goto('/');
  await expect(sign(page)).toHaveText('Grown-ups');
  await expect(page.getByRole('link', { name: 'Put a game on your page' })).toHaveCount(0);
  expect(await requestsToPersist(page)).toBe(0);

  await sign(page).tap();
  await expect(steps(page)).toHaveText([/Share/, /Add to Home Screen/, /new icon/]);
  await page.keyboard.press('Escape');
  await expect(steps(page)).toHaveCount(0);
  await expect(sign(page)).toBeVisible();
});

for (const name of ['basket', 'farm-album', 'dreams', 'dreams-records']) {
  test(`progress in the ${name} save wakes the corner, and is protected`, async ({ page }) => {
    await giveSave(page, name);
    await page.goto('/');
    await expect(sign(page)).toHaveText('Grown-ups Keep progress safe');
    expect(await requestsToPersist(page)).toBe(1);
  });
}

test('progress goes from the browser to an empty installed app by the corner’s steps', async ({
  page,
  browser,
  baseURL,
}) => {
  await giveSave(page, 'basket');
  await page.goto('/');
  await sign(page).tap();
  await expect(steps(page)).toHaveText([/Export/, /Share/, /Add to Home Screen/, /import/]);
  await page.getByRole('button', { name: 'Export or import' }).tap();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export to a file' }).tap(),
  ]);

  const app = await browser.newPage();
  await app.addInitScript(() => {
    const matchMedia = window.matchMedia.bind(window);
    window.matchMedia = (query) => matchMedia(query === '(display-mode: standalone)' ? 'all' : query);
  });
  await app.goto(baseURL);
  await expect(sign(app)).toHaveText('Grown-ups Bring progress here');
  await sign(app).tap();
  await app.getByRole('button', { name: 'Export or import' }).tap();
  await app.getByLabel('Progress file').setInputFiles(await download.path());
  await app.getByRole('button', { name: 'Import it' }).tap();
  for (const screen of ['Settings', 'For grown-ups']) {
    await app.getByRole('region', { name: screen }).getByRole('button', { name: 'Done' }).tap();
  }
  await expect(sign(app)).toHaveText('Grown-ups');
  await expect(app.getByRole('link', { name: /Basket/ })).toContainText('Best 360');
  await app.close();
});

test.describe('in Firefox, which would prompt', () => {
  test.use({ userAgent: FIREFOX });

  test('persistent storage is not asked for, and the corner offers a file', async ({ page }) => {
    await giveSave(page, 'basket');
    await page.goto('/');
    await sign(page).tap();
    await expect(steps(page)).toHaveText([/Export/, /Import/]);
    expect(await requestsToPersist(page)).toBe(0);
  });
});

/** Words under 12 px, controls under 44 px, and anything that is off the screen. */
function faultsInSize(root) {
  return [...root.querySelectorAll(':not(style)')].flatMap((element) => {
    const { width, height, top, right, bottom, left } = element.getBoundingClientRect();
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isControl = element.matches('a, button');
    if (element.closest('[inert], .dda-unseen') || !(hasWords || isControl)) return [];
    const isFaulty =
      (hasWords && parseFloat(getComputedStyle(element).fontSize) < 12) ||
      (isControl && Math.min(width, height) < 43.9) ||
      Math.min(top, left, innerWidth - right, innerHeight - bottom) < 0;
    return isFaulty ? [element.textContent] : [];
  });
}

for (const [width, height] of [
  [568, 320],
  [750, 342],
  [320, 568],
  [390, 664],
]) {
  test(`the lobby and its corner are readable at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await giveSave(page, 'basket');
    await page.goto('/');
    const corner = await sign(page).boundingBox();
    const title = await page.getByRole('heading').boundingBox();
    expect(corner.x + corner.width <= title.x || corner.y + corner.height <= title.y).toBe(true);
    expect(await page.locator('.dda').evaluate(faultsInSize)).toEqual([]);

    await sign(page).tap();
    await expect(steps(page)).toHaveCount(4);
    expect(await page.locator('.dda').evaluate(faultsInSize)).toEqual([]);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)).toEqual([]);
  });
}
