import { expect } from '@playwright/test';
import { createState } from '../../src/games/farm/rules/state.ts';
import { runSave } from '../support/saves.js';
import { PHONE, plugGamepad, test, touchScreen } from './game.js';

const plot = (page, number) => page.getByRole('button', { name: new RegExp(`^Plot ${number}`) });

/** Walks the row from end to end, pressing Space at each plot: about six seconds. */
async function tendRow(page, game) {
  for (const key of ['ArrowLeft', 'ArrowRight']) {
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press(key);
      await page.keyboard.press('Space');
    }
    await game.ticks(180);
  }
}

test('plays a wave, buys a flower, reloads, and plants it', async ({ page, game }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await game.start('/farm?seed=1');
  await expect(page.getByText('Plant!')).toBeVisible();
  await page.keyboard.press('x');
  await game.ticks(240);
  await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: thirsty Daisy');
  await expect(page.getByText('Water!')).toBeVisible();
  await page.keyboard.press('z');
  await game.ticks(1);
  await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: Daisy');

  while ((await game.hud('earned')) < (await game.hud('target'))) await tendRow(page, game);
  await game.ticks((await game.hud('time')) * 60);
  await expect(page.getByRole('heading', { name: 'Wave 1 won!' })).toBeVisible();
  const purse = await game.hud('sparkles');

  await game.untilListening();
  await page.keyboard.press('s');
  await game.ticks(1);
  await expect(game.button(/^Tulip costs/)).toBeFocused();
  await game.untilListening();
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Space');
    await game.ticks(1);
  }
  await game.expectScreen('results');

  await page.reload();
  await game.button(/Continue/).click();
  await game.button('Next wave').click();
  await game.ticks(5);
  await page.keyboard.press('2');
  await page.keyboard.press('X');
  await game.ticks(1);
  await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: Tulip');
  expect([await game.hud('wave'), await game.hud('sparkles'), await game.hud('seeds')]).toEqual([
    2,
    purse - 100,
    4,
  ]);
});

test('a closed tab loses at most two seconds; New garden asks first and keeps the album', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.start('/farm');
  for (let row = 0; row < 3; row++) await tendRow(page, game);
  const time = await game.hud('time');
  // Read now, as after a crash, with no chance to save on the way out.
  const saved = await page.evaluate(
    () => JSON.parse(localStorage.getItem('daydream-arcade:farm')).data.state,
  );
  expect(180 - saved.garden.ticks / 60 - time).toBeLessThanOrEqual(2);

  await game.start('/farm');
  expect([await game.hud('time'), await game.hud('seeds')]).toEqual([time, 0]);
  await page.keyboard.press('Escape');
  await game.button('Save and leave').click();
  await game.button('New garden').click();
  await page.keyboard.press('Space');
  await expect(game.button(/Continue/)).toBeFocused();
  await game.button('New garden').click();
  await game.button('Start a new garden').click();
  await game.expectScreen('playing');
  expect([await game.hud('time'), await game.hud('seeds')]).toEqual([180, 5]);
  await page.reload();
  await game.button('Album').click();
  await expect(page.getByText(/[12] of 16 found/)).toBeVisible();
});

test('Space in the very first moment continues a saved garden, and never starts over it', async ({
  page,
  game,
}) => {
  await page.addInitScript(
    (text) => {
      localStorage.setItem('daydream-arcade:farm', text);
      const observer = new MutationObserver(() => {
        const button = document.querySelector('[data-main]');
        if (!button) return;
        observer.disconnect();
        button.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      });
      observer.observe(document, { childList: true, subtree: true });
    },
    runSave({ ...createState(1), wave: 4 }),
  );
  await page.goto('/farm');
  await game.expectScreen('playing');
  expect(await game.hud('wave')).toBe(4);
});

test('a second tab takes the garden over, and the first never writes over it', async ({ game, context }) => {
  await game.start('/farm');
  const other = await context.newPage();
  await other.goto('/farm');
  await other.getByRole('button', { name: /Continue/ }).click();
  await expect(other.locator('[data-hud="seeds"]')).toBeVisible();
  await other.keyboard.press('x');
  await expect(other.locator('[data-hud="seeds"]')).toHaveAttribute('data-value', '4');
  await other.keyboard.press('Escape');

  await game.button('Continue the newer one').click();
  await game.expectScreen('playing');
  expect(await game.hud('seeds')).toBe(4);
});

test('a mouse alone plants, waters, digs and shops, and each step is announced @slow', async ({
  page,
  game,
}) => {
  await page.goto('/farm');
  await game.button('New garden').click();
  await game.expectScreen('playing');
  for (const ticks of [260, 30]) {
    await plot(page, 4).click();
    await game.ticks(ticks);
  }
  await page.mouse.down();
  await game.ticks(90);
  await page.mouse.up();
  await expect(page.getByRole('log').locator('p')).toHaveText([
    'At plot 4 of 5: Daisy.',
    'Planted Daisy.',
    'Plot 4 is thirsty.',
    'Watered.',
    'Plot 4 is empty.',
  ]);
  for (const [name, screen] of [
    ['Shop', 'shop'],
    ['Done', 'playing'],
  ]) {
    await game.button(name).click();
    await game.ticks(2);
    await game.expectScreen(screen);
  }
});

test('a gamepad walks, plants, digs and shops', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await page.goto('/farm');
  await pad.press('a');
  await game.expectScreen('playing');
  await game.firstTick();
  await pad.press('left', 'a');
  await game.ticks(60);
  await expect(plot(page, 2)).toHaveAccessibleName('Plot 2: Daisy');
  await pad.hold('x', true);
  await game.ticks(50);
  await pad.hold('x', false);
  await pad.press('y');
  await game.expectScreen('shop');
  await game.untilListening();
  await pad.press('a');
  await game.ticks(5);
  await game.expectScreen('playing');
  expect(await game.hud('seeds')).toBe(5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each plot is a big target that a tap plants, and holding Dig digs', async ({ page, game }) => {
    await page.goto('/farm');
    await game.button('New garden').tap();
    await game.expectScreen('playing');
    for (const number of [1, 2, 3, 4, 5]) {
      const { width, height } = await plot(page, number).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(100);
      await plot(page, number).tap();
    }
    await game.ticks(270);
    expect(await game.hud('seeds')).toBe(0);

    const touch = await touchScreen(page);
    const { x, y } = await game.button(/Dig/).boundingBox();
    await touch('touchStart', [0, x + 20, y + 20]);
    await game.ticks(20);
    await touch('touchMove', [0, x + 20, y - 300]);
    await game.ticks(60);
    expect(await game.hud('seeds')).toBe(0);
    await touch('touchMove', [0, x + 20, y + 20]);
    await game.ticks(60);
    expect(await game.hud('seeds')).toBe(1);
  });
});
