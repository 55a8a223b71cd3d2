import { expect } from '@playwright/test';
import { basketSave } from '../support/saves.js';
import { test, touchScreen } from './game.js';
import { expectFitsEverywhere, expectPlayFits } from './layout.js';
import { addPlayer } from './players.js';
import { byKey, byPad, byTouch, join, plugTwoPads, TABLET } from './together.js';
import { installVoice } from './voice.js';

test.use({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });

/** Where each basket is drawn in Witch Land, as a fraction of the canvas's width: the middle of its face. */
function places(page) {
  return page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const FACES = [
      [0xf3, 0xc0, 0x7c],
      [0xff, 0xb0, 0x92],
    ];
    return FACES.map((colour) => {
      const columns = [];
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (colour.every((level, channel) => Math.abs(data[pixel * 4 + channel] - level) <= 2))
          columns.push(pixel % width);
      }
      return columns.toSorted((a, b) => a - b)[columns.length >> 1] / width;
    });
  });
}

const near = (...fractions) => fractions.map((fraction) => expect.closeTo(fraction, 1));
const caughtBy = async (page, seat) =>
  Number(await page.locator(`[data-seat="${seat}"] [data-hud="caught"]`).getAttribute('data-value'));

async function begin(page, game) {
  await page.locator('[data-main]').click();
  await game.expectScreen('playing');
  await game.firstTick();
}

async function playOut(page, game) {
  while ((await page.locator('[data-game]').getAttribute('data-screen')) === 'playing') await game.ticks(300);
  await game.expectScreen('results');
}

test('two share a keyboard, cross over, and keep their best apart from the solo one', async ({
  page,
  game,
}) => {
  await game.store({ basket: basketSave({ witch: 7 }) });
  await game.start('/basket/witch?players=2&seed=3');
  await page.keyboard.down('d');
  await page.keyboard.down('ArrowLeft');
  await game.ticks(21);
  await page.keyboard.up('d');
  await page.keyboard.up('ArrowLeft');
  await game.ticks(10);
  expect(await places(page)).toEqual(near(0.65, 0.35));

  await playOut(page, game);
  const [score, first, second] = [await game.hud('score'), await caughtBy(page, 1), await caughtBy(page, 2)];
  expect(Math.min(first, second)).toBeGreaterThan(0);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(`${first + second} treats`);
  expect((await game.stored('basket-together')).bests.witch.score).toBe(score);

  await page.goto('/basket?players=2');
  await expect(game.button(/Witch Land/)).toContainText(`Best ${score.toLocaleString('en')}`);
  await page.goto('/basket');
  await expect(game.button(/Witch Land/)).toContainText('Best 7');
});

test('two pads of one model each keep their basket', async ({ page, game }) => {
  const pads = await plugTwoPads(page, game);
  await page.goto('/basket/witch?seed=3');
  await join(page, byPad(pads[1]), byPad(pads[0]));
  await begin(page, game);
  await pads[1].tilt(-1);
  await game.ticks(60);
  expect(await places(page)).toEqual(near(0.06, 0.57));
  await pads[0].hold('right', true);
  await game.ticks(60);
  expect(await places(page)).toEqual(near(0.06, 0.94));
});

test('joining in a pause starts afresh, and the best made alone is kept', async ({ page, game }) => {
  await game.start('/basket/witch?seed=3');
  await game.ticks(200);
  const score = await game.hud('score');
  await page.keyboard.press('Escape');
  await join(page, byKey(page, 'a'), byKey(page, 'ArrowLeft'));
  await game.expectScreen('instructions');
  await expect(page.getByText('Player 1 moves with A D')).toBeVisible();
  await begin(page, game);
  expect([await game.hud('score'), await caughtBy(page, 2)]).toEqual([0, 0]);
  await game.ticks(600);
  expect(await game.hud('score')).toBeGreaterThan(score);
  expect((await game.stored('basket')).witch.score).toBe(score);
});

test('a best and a picnic made together go to both players @slow', async ({ page, game }) => {
  await page.goto('/');
  await addPlayer(page, 'Fox');
  for (const address of ['/basket/witch?seed=3', '/basket/funky?gentle&seed=3']) {
    await page.goto(address);
    await join(page, byKey(page, 'a'), byKey(page, 'ArrowLeft'));
    await begin(page, game);
    await playOut(page, game);
  }
  const everyones = (name) =>
    page.evaluate(
      (ending) =>
        Object.entries(localStorage).flatMap(([key, text]) =>
          key.endsWith(ending) ? JSON.parse(text).data : [],
        ),
      `:${name}`,
    );
  const saves = await everyones('basket-together');
  expect(saves).toEqual([saves[0], saves[0]]);
  expect(saves[0].bests.witch.score).toBeGreaterThan(0);
  expect(saves[0].picnics.funky).toBe(1);
  for (const name of ['basket', 'basket-gentle']) expect(await everyones(name)).toEqual([]);
});

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('four fingers at once each keep the basket that they started on, and a wrist takes none', async ({
    page,
    game,
  }) => {
    await page.goto('/basket/witch?seed=3');
    await join(page, byTouch(page, 1), byTouch(page, 2));
    await begin(page, game);
    const touch = await touchScreen(page);
    const wrist = [9, 60, 760];
    const resting = [wrist, [1, 430, 700], [2, 590, 700]];
    await touch('touchStart', ...resting);
    await touch('touchStart', ...resting, [3, 440, 650], [4, 585, 650]);
    await game.ticks(20);
    expect(await places(page)).toEqual(near(0.43, 0.57));

    await touch('touchMove', ...resting, [3, 870, 600], [4, 205, 600]);
    await game.ticks(70);
    expect(await places(page)).toEqual(near(0.85, 0.2));
    await touch('touchMove', ...resting, [3, 717, 600], [4, 410, 600]);
    await game.ticks(40);
    expect(await places(page)).toEqual(near(0.7, 0.4));
  });
});

test.describe('with a voice', () => {
  test.beforeEach(({ page }) => installVoice(page));

  for (const address of ['/basket?', '/basket?gentle&', '/basket/witch?', '/basket/animal?gentle&']) {
    test(`${address}players=2 fits every screen @slow`, async ({ page }) => {
      await page.goto(`${address}players=2`);
      await expect(page.locator('.dda-live[data-together]').first()).toBeAttached();
      await expectFitsEverywhere(page);
    });
  }

  for (const address of ['/basket/funky?', '/basket/funky?gentle&']) {
    test(`play, pause and results at ${address}players=2 fit every screen @slow`, async ({ page, game }) => {
      await expectPlayFits(page, () => game.start(`${address}players=2&seed=3`), [
        [1024, 768],
        [750, 342],
        [568, 320],
        [390, 664],
        [320, 360],
      ]);
      await page.keyboard.press('Escape');
      await expectFitsEverywhere(page);
      await page.setViewportSize({ width: 320, height: 360 });
      await game.button('Resume').click();
      await game.countIn();
      await playOut(page, game);
      await expectFitsEverywhere(page);
    });
  }
});
