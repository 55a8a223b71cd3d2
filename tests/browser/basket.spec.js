import { expect } from '@playwright/test';
import { basketPlace, PHONE, plugGamepad, test, touchScreen } from './game.js';

async function playToGameOver(page, game) {
  for (let seconds = 0; (await game.hud('lives')) > 0; seconds += 2) {
    expect(seconds).toBeLessThan(120);
    await game.ticks(120);
  }
  await game.expectScreen('results');
}

test('Space alone leads from the lobby to game over, and both buttons work', async ({ page, game }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Basket Adventures/ })).toBeFocused();
  for (const screen of ['menu', 'instructions', 'playing']) {
    await page.keyboard.press('Space');
    await game.expectScreen(screen);
  }

  // Space is still held, and repeating, as the results arrive.
  await page.keyboard.down('Space');
  await playToGameOver(page, game);
  await game.untilListening();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(page.getByRole('heading', { name: 'Game Over!' })).toBeVisible();
  const first = await game.hud('score');

  await page.keyboard.press('Space');
  await game.expectScreen('playing');
  expect([await game.hud('score'), await game.hud('lives')]).toEqual([0, 3]);
  await expect(page).toHaveURL('/basket/unicorn');
  await playToGameOver(page, game);
  const best = Math.max(first, await game.hud('score'));

  await game.button('Choose New Theme').click();
  await expect(page).toHaveURL('/basket');
  await expect(game.button(/Unicorn Land/)).toContainText(`Best ${best.toLocaleString('en')}`);
  await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: /Basket Adventures/ })).toContainText(
    `Best ${best.toLocaleString('en')}`,
  );
});

test('one seed and one sequence of keys give the same run at 30, 60 and 144 Hz', async ({ page, game }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const runs = [];
  for (const hertz of [30, 60, 144]) {
    await game.start('/basket/witch?seed=5');
    const log = [];
    for (const key of ['a', 'ArrowRight', 'ArrowLeft', 'd', 'a', 'd', 'd', 'a']) {
      await page.keyboard.down(key);
      await game.frames(hertz / 2, hertz);
      await page.keyboard.up(key);
      await game.frames(hertz, hertz);
      log.push([await game.hud('score'), await game.hud('lives'), (await basketPlace(page)).toFixed(2)]);
    }
    runs.push(log);
  }
  expect(runs[0].at(-1)[0]).toBeGreaterThan(12 * 5);
  expect(runs).toEqual([runs[0], runs[0], runs[0]]);
});

test('every land plays on a real display, and asks no other site for anything', async ({ page, baseURL }) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  for (const land of ['unicorn', 'animal', 'funky', 'witch']) {
    await page.goto(`/basket/${land}`);
    await page.getByRole('button', { name: 'Press SPACE to start!' }).click();
    await expect(page.locator('[data-hud="score"]')).toHaveAttribute('data-value', /^[1-9]/);
  }
  expect([...origins]).toEqual([baseURL]);
});

test('a mouse drags the basket, and letting go stops it', async ({ page, game }) => {
  await game.start('/basket/witch?seed=1');
  await page.mouse.move(640, 600);
  await page.mouse.down();
  await page.mouse.move(320, 600);
  await game.ticks(60);
  await page.mouse.up();
  await page.mouse.move(1000, 600);
  await game.ticks(30);
  expect(await basketPlace(page)).toBeCloseTo(0.25, 1);
});

test('a gamepad alone gets from the lobby to play, through the settings, and home', async ({
  page,
  game,
}) => {
  const pad = await plugGamepad(page, game);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await pad.press('a');
  await game.expectScreen('menu');
  await pad.press('right', 'down', 'a');
  await expect(game.button('Press A to start!')).toBeFocused();
  await expect(page).toHaveURL('/basket/witch');
  await pad.press('a');
  await game.expectScreen('playing');

  await pad.tilt(0.15);
  await game.ticks(30);
  expect(await basketPlace(page)).toBeCloseTo(0.5, 1);
  await pad.tilt(1);
  await game.ticks(60);
  await pad.tilt(0);
  expect(await basketPlace(page)).toBeGreaterThan(0.9);

  await pad.press('start');
  await game.expectScreen('paused');
  await game.untilListening();
  await pad.press('down', 'left', 'a', 'right', 'up', 'left', 'left');
  await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveValue('80');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('70');
  await pad.press('b', 'right', 'right', 'a');
  await game.expectScreen('menu');
  await pad.press('b');
  await expect(page).toHaveURL('/');
});

test('unplugging a gamepad lets go of the basket', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await game.start('/basket/witch?seed=1');
  await pad.tilt(-1);
  await game.ticks(15);
  await pad.unplug();
  await game.ticks(60);
  expect(await basketPlace(page)).toBeCloseTo(0.34, 1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const paintedShare = (page) =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, index) => index % 4 === 3 && value > 0).length / (data.length / 4);
    });

  test('taps lead to play, and the newest finger steers', async ({ page, game }) => {
    await page.goto('/basket?seed=1');
    await game.button(/Witch Land/).tap();
    await game.button('Tap to start!').tap();
    await game.expectScreen('playing');
    const touch = await touchScreen(page);
    const placeAfter = async (...touches) => {
      await touch(...touches);
      await game.ticks(35);
      return basketPlace(page);
    };

    expect(await placeAfter('touchStart', [0, 100, 800])).toBeCloseTo(100 / 390, 1);
    expect(await placeAfter('touchStart', [0, 100, 800], [1, 300, 800])).toBeCloseTo(300 / 390, 1);
    expect(await placeAfter('touchEnd', [1, 300, 800])).toBeCloseTo(100 / 390, 1);
    await touch('touchCancel');
    await page.keyboard.down('ArrowRight');
    await game.ticks(12);
    await page.keyboard.up('ArrowRight');
    await game.ticks(40);
    expect(await basketPlace(page)).toBeGreaterThan(0.45);
    await game.button('Pause').tap();
    await game.expectScreen('paused');
  });

  test('a run that starts before the browser has reported any size still fits the screen', async ({
    page,
    game,
  }) => {
    await page.addInitScript(() => (ResizeObserver.prototype.observe = () => {}));
    await game.start('/basket/witch?seed=1');
    expect(await paintedShare(page)).toBe(1);
  });

  test('the field fills the screen; rotating pauses and letterboxes until the next run', async ({
    page,
    game,
  }) => {
    await game.start('/basket/witch?seed=1');
    expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
    expect(await paintedShare(page)).toBe(1);

    await page.setViewportSize({ width: 844, height: 390 });
    await game.expectScreen('paused');
    await expect.poll(() => paintedShare(page)).toBeCloseTo(0.37, 1);

    await game.button('Restart').tap();
    await expect.poll(() => paintedShare(page)).toBe(1);
  });
});
