import { expect } from '@playwright/test';
import { basketPlace, test } from './game.js';
import { expectFits, expectFitsEverywhere } from './layout.js';
import { installVoice } from './voice.js';

test.use({ viewport: { width: 480, height: 270 }, hasTouch: true });

/** Taps one side and then the other until the basket is full. */
async function fillBasket(page, game) {
  const { width, height } = page.viewportSize();
  for (let taps = 0; (await game.hud('treats')) < 24; taps++) {
    expect(taps).toBeLessThan(60);
    await page.touchscreen.tap(width * (taps % 2 ? 0.1 : 0.9), height * 0.6);
    await game.ticks(120);
  }
}

test('taps alone fill the basket, and lead through the picnic to a medal and another go', async ({
  page,
  game,
}) => {
  const voice = await installVoice(page);
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('/basket?gentle&seed=3');
  await expect.poll(voice.saying).toMatch(/^Where do you want/);
  await game.button(/Witch Land/).tap();
  await expect.poll(voice.saying).toMatch(/^Witch Land.*picnic/);
  await game.button('Tap to start!').tap();
  await game.expectScreen('playing');

  await fillBasket(page, game);
  await expect(page.getByRole('heading', { name: 'Picnic time!' })).toBeVisible();
  expect(await game.stored('basket-gentle')).toMatchObject({ witch: 1 });
  await game.ticks(14 * 60);
  await game.expectScreen('results');
  await expect.poll(voice.saying).toMatch(/bronze medal/);
  expect(await game.stored('basket')).toBeUndefined();

  await game.untilListening();
  await game.button('Again!').tap();
  await game.expectScreen('playing');
  expect(await game.hud('treats')).toBe(0);
  await page.goto('/basket?gentle');
  await expect(game.button(/Witch Land/)).toContainText('Picnics 1');
  await page.goto('/basket');
  await expect(game.button(/Witch Land/)).toContainText('Best 0');
});

test('the moon wakes at a tap, and the basket still goes there', async ({ page, game }) => {
  // A spot in its left eye, which is shut until then.
  const [x, y] = [(662 - 120) / 2, (296 - 140) / 2];
  const redOfEye = () =>
    page.locator('canvas').evaluate(
      (canvas, [left, top]) => {
        const scale = canvas.width / 480;
        return canvas.getContext('2d').getImageData(left * scale, top * scale, 1, 1).data[0];
      },
      [x, y],
    );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.start('/basket/witch?seed=1');
  await game.ticks(5);
  expect(await redOfEye()).toBeGreaterThan(200);

  await page.touchscreen.tap(310, y);
  await game.ticks(5);
  expect(await redOfEye()).toBeLessThan(160);
  await game.ticks(40);
  expect(await basketPlace(page)).toBeCloseTo(310 / 480, 1);
});

test('the menu’s owl and basket, and the unicorn beside the instructions, answer a tap', async ({
  page,
  game,
}) => {
  // A move is soon over, so each leaves a mark.
  await page.addInitScript(() => {
    const { value: animate } = Object.getOwnPropertyDescriptor(Element.prototype, 'animate');
    Element.prototype.animate = function (...given) {
      this.dataset.moved = '';
      return animate.apply(this, given);
    };
  });
  const expectAnswer = async (creature) => {
    const { x, y, width, height } = await creature.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(creature).toHaveAttribute('data-moved');
  };
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('/basket');
  await game.expectScreen('menu');
  await expectAnswer(page.locator('.dda-habitat.dda-wide-only img').nth(1));
  await expectAnswer(page.locator('.dda-picnicker'));
  await game.button(/Unicorn Land/).tap();
  await game.untilListening();
  await expectAnswer(page.locator('.dda-instructions .dda-landscape img').nth(2));
});

test.describe('with a voice', () => {
  test.use({ reducedMotion: 'reduce' });
  test.beforeEach(({ page }) => installVoice(page));

  for (const address of ['/basket?gentle', '/basket/animal?gentle']) {
    test(`${address} fits every screen @slow`, async ({ page }) => {
      await page.goto(address);
      await expect(page.getByRole('button', { name: 'Hear it again' })).toBeVisible();
      await expectFitsEverywhere(page);
    });
  }

  test('gentle play, its picnic and its results fit every screen @slow', async ({ page, game }) => {
    await page.setViewportSize({ width: 320, height: 360 });
    await game.start('/basket/funky?gentle&seed=3');
    await expectFits(page);
    await fillBasket(page, game);
    await expectFits(page);
    await game.ticks(14 * 60);
    await game.expectScreen('results');
    await expectFitsEverywhere(page);
  });

  test('ordinary instructions and results are read aloud when asked, and fit every screen @slow', async ({
    page,
    game,
  }) => {
    await page.goto('/basket/unicorn?seed=3');
    await game.button('Settings').click();
    await page.getByRole('switch', { name: /Read aloud/ }).click();
    await page.keyboard.press('Escape');
    await expect(game.button('Hear it again')).toBeVisible();
    await expectFitsEverywhere(page);
    await page.locator('[data-main]').click();
    await game.expectScreen('playing');
    while ((await game.hud('lives')) > 0) await game.ticks(300);
    await game.expectScreen('results');
    await expect(game.button('Hear it again')).toBeVisible();
    await expectFitsEverywhere(page);
  });
});
