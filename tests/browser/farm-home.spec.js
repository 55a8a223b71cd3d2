import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { plugGamepad, test, touchScreen } from './game.js';
import { expectFits, expectFitsEverywhere } from './layout.js';

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');

/** A home that was last visited long ago, and a garden with sparkles to spend. */
function saves() {
  const garden = JSON.parse(fixture('farm-v3'));
  garden.data.state.purse = 5000;
  const home = JSON.parse(fixture('farm-home-v1'));
  home.data.surprise.day = 1;
  return { farm: JSON.stringify(garden), 'farm-home': JSON.stringify(home) };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('follows the hand to a first cross with a thumb resting, and drags a flower', async ({
    page,
    game,
  }) => {
    await page.goto('/farm/home');
    await game.expectScreen('home');
    await expect(game.button('Surprise')).toBeVisible();
    const touch = await touchScreen(page);
    const thumb = [9, 20, 560];
    await touch('touchStart', thumb);
    async function tap(locator) {
      await expect(page.locator('[data-shield]')).toHaveCount(0);
      const finger = [1, ...(await middleOf(locator))];
      await touch('touchStart', thumb, finger);
      await touch('touchEnd', finger);
    }

    for (const name of [
      'Surprise',
      'Basket',
      'Daisy',
      /^Bed 3/,
      'Basket',
      'Tulip',
      /^Bed 4/,
      /Daisy/,
      /Tulip/,
    ]) {
      const main = page.locator('[data-main]');
      await expect(main).toHaveAccessibleName(name);
      await tap(main);
    }
    await expect(game.button('Bed 3: Daisy, budding')).toBeVisible();
    await game.ticks(21 * 60);
    await expect(page.locator('.dda-home-notice')).toHaveText('A new flower: Poppy!');
    await expect(game.button('Ladybird')).toHaveCount(1);

    const [from, to] = [await middleOf(game.button(/^Bed 4/)), await middleOf(game.button(/^Bed 7/))];
    await touch('touchStart', thumb, [1, ...from]);
    await touch('touchMove', thumb, [1, ...to]);
    await touch('touchEnd', [1, ...to]);
    await expect(game.button('Bed 7: Tulip, dry')).toBeVisible();

    await page.reload();
    await expect(game.button('Bed 7: Tulip, dry')).toBeVisible();
    await expect(game.button('Surprise')).toHaveCount(0);
    await game.button('Look right').tap();
    await expect(game.button('Bed 11: empty')).toBeInViewport({ ratio: 0.99 });
    await game.button(/^Play$/).tap();
    await game.expectScreen('menu');
  });

  test('fits every size, looking round, in the basket and at the stall @slow', async ({ page, game }) => {
    await game.store(saves());
    await page.goto('/farm/home');
    await game.button(/^Stepping stones/).tap();
    await page.keyboard.press('Shift');
    const sideOf = (things) => things.map((thing) => Math.min(thing.offsetWidth, thing.offsetHeight));
    await expectFitsEverywhere(page, async () => {
      expect(Math.min(...(await page.locator('.dda-home-thing').evaluateAll(sideOf)))).toBeGreaterThanOrEqual(
        44,
      );
      // The buttons that pan are for pointers alone.
      await page.locator('.dda').dispatchEvent('pointerdown', { pointerType: 'touch' });
      await expectFits(page);
      await page.keyboard.press('Shift');
    });
    await page.keyboard.press('x');
    await expectFitsEverywhere(page);
    await page.keyboard.press('Escape');
    await page.keyboard.press('s');
    await game.untilListening();
    await game.button(/^Buy/).tap();
    await expectFitsEverywhere(page);
  });
});

test('buys, places and moves a thing by keys and by gamepad, and saves a picture', async ({ page, game }) => {
  await page.setViewportSize({ width: 750, height: 342 });
  const pad = await plugGamepad(page, game);
  await game.store(saves());
  await page.goto('/farm');
  await game.button('My home').press('Space');
  await expect(game.button('Surprise')).toBeFocused();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const latest = async () => (await game.stored('farm-home')).placed.at(-1);

  await press('s');
  await game.untilListening();
  await press('Space', 'Space', 'Space');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Row \d, place \d+: /);
  await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.99 });
  await press('Space');
  const first = await latest();
  expect(first.id).toBe(1);
  await expect(page.locator(':focus')).toHaveAttribute('data-thing', 'decoration1');

  await pad.press('x', 'down', 'down', 'a');
  expect((await latest()).y).toBeGreaterThan(first.y + 100);
  const moved = await latest();
  await press('c', 'ArrowLeft', 'Escape');
  expect(await latest()).toEqual(moved);

  const download = page.waitForEvent('download');
  await game.button('Photo').press('Space');
  expect((await download).suggestedFilename()).toBe('my-garden.png');
  await expect(page.locator('.dda-home-print')).toBeInViewport({ ratio: 0.99 });
  await press('Escape');
  await game.expectScreen('menu');
});
