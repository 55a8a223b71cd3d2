import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { installDisplay } from './display.js';
import { test, touchScreen } from './game.js';
import { pressOnToPlay, test as hosted, untilKept } from './hosted.js';
import { expectFitsEverywhere } from './layout.js';

const CODES = JSON.parse(readFileSync('tests/fixtures/links/challenge-v1.json', 'utf8'));

test.use({
  viewport: { width: 320, height: 520 },
  hasTouch: true,
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function begin(page, display) {
  await page.locator('[data-main]').tap();
  await expect(page.locator('[data-screen="playing"]')).toBeVisible();
  await display.firstTick();
}

async function playOut(page, display) {
  while (await page.locator('[data-screen="playing"]').count()) await display.frames(30, 6);
  await expect(page.locator('[data-deaf]')).toHaveCount(0);
}

/** Where the ghost is drawn in Witch Land's upright field, in its units: the middle of what is pale at its height. */
function ghostPlace(page) {
  return page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const scale = height / 800;
    const { data } = canvas
      .getContext('2d')
      .getImageData(0, Math.round(655 * scale), width, Math.round(20 * scale));
    const columns = [];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 150 && data[at + 1] > 150 && data[at + 2] > 170) columns.push((at / 4) % width);
    }
    return 240 + (columns.toSorted((a, b) => a - b)[columns.length >> 1] - width / 2) / scale;
  });
}

test('a run by touch becomes a link, and a friend on a wide screen plays beside its ghost', async ({
  page,
  game,
  browser,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const sendingParts = () => scripts.filter((url) => /\/(SendScreen|ShareScreen|links)-/.test(url));

  await page.goto('/basket/witch?seed=3');
  await begin(page, game);
  const touch = await touchScreen(page);
  // Above where the start button was, which is deaf to a second tap for a moment.
  await touch('touchStart', [0, 160, 200]);
  await touch('touchMove', [0, 10, 200]);
  await game.ticks(60);
  await touch('touchMove', [0, 310, 200]);
  await game.ticks(5);
  await touch('touchEnd');
  await playOut(page, game);
  const score = await game.hud('score');
  await expect(game.button('Restart')).toBeFocused();
  expect(sendingParts()).toEqual([]);
  await game.button('Challenge a friend').tap();
  await game.button('Copy link').tap();
  expect(sendingParts()).not.toEqual([]);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const display = await installDisplay(friend);
  await friend.goto(link);
  await expect(friend.locator('[data-screen="instructions"] .dda-invitation')).toContainText(String(score));
  await begin(friend, display);
  await display.ticks(55);
  expect(await ghostPlace(friend)).toBeCloseTo(62, -1.6);
  await display.ticks(55);
  expect(await ghostPlace(friend)).toBeCloseTo(418, -1.6);
  await playOut(friend, display);
  await expect(friend.getByRole('button', { name: 'Send yours back' })).toBeVisible();
  await friend.close();
});

test('the daily run, a challenge and its results fit every screen @slow', async ({ page, game }) => {
  await page.goto('/basket/daily');
  await game.expectScreen('instructions');
  await expectFitsEverywhere(page);
  await page.goto(`/basket/challenge#${CODES.together}`);
  await game.expectScreen('instructions');
  await expectFitsEverywhere(page);
  await page.goto(`/basket/challenge#${CODES.alone}`);
  await expect(page.getByRole('heading', { name: 'Funky Land' })).toBeVisible();
  await begin(page, game);
  await playOut(page, game);
  await expectFitsEverywhere(page);
});

hosted.describe('under a sub-path', () => {
  hosted.use({ serviceWorkers: 'allow' });

  hosted(
    'after one visit, the daily run and a challenge play offline, and links keep the path @slow',
    async ({ page, host, game }) => {
      await page.addInitScript(() => (navigator.share = async (shared) => void (window.shared = shared)));
      await page.goto(host.address('/farm'));
      await untilKept(page);
      host.isDown = () => true;
      await page.goto(host.address('/basket/daily/'));
      await pressOnToPlay(page);
      await page.goto(host.address(`/basket/challenge#${CODES.alone}`));
      await begin(page, game);
      await playOut(page, game);
      await game.button('Send yours back').tap();
      await page.getByRole('button', { name: 'Send', exact: true }).tap();
      expect((await page.evaluate(() => window.shared)).url).toContain(host.address('/basket/challenge#'));
    },
  );
});
