import { expect } from '@playwright/test';
import { basketPlace, test } from './game.js';

const WITCH = '/basket/witch?seed=1';

const hideTab = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

for (const [cause, pause] of Object.entries({
  Esc: (page) => page.keyboard.press('Escape'),
  P: (page) => page.keyboard.press('P'),
  'the button': (page) => page.getByRole('button', { name: 'Pause' }).click(),
  'losing focus': (page) => page.evaluate(() => document.activeElement.blur()),
  'another window': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'a hidden tab': hideTab,
})) {
  test(`${cause} pauses, and no time passes`, async ({ page, game }) => {
    await game.start(WITCH);
    await game.ticks(70);
    await pause(page);
    await game.expectScreen('paused');
    await game.ticks(300);
    expect(await game.hud('score')).toBe(5);
  });
}

test('a key let go while away does not stick, and Space does not press Pause again', async ({
  page,
  game,
}) => {
  await game.start(WITCH);
  await page.keyboard.down('ArrowLeft');
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.up('ArrowLeft');
  await game.button('Resume').click();
  await game.button('Pause').click();
  await game.untilListening();
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await game.countIn();
  await game.ticks(60);
  expect(await basketPlace(page)).toBeCloseTo(0.5, 1);
});

test('a screen that interrupts play ignores presses for 0.7 s', async ({ page }) => {
  await page.clock.install();
  await page.goto(WITCH);
  await page.getByRole('button', { name: /to start/ }).click();
  await expect(page.locator('canvas')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Escape');
  for (const [wait, screen] of [
    [690, 'paused'],
    [20, 'playing'],
  ]) {
    await page.clock.runFor(wait);
    await expect(page.locator('[data-deaf]')).toHaveCount(screen === 'paused' ? 1 : 0);
    await page.keyboard.press('Space');
    await expect(page.locator('[data-game]')).toHaveAttribute('data-screen', screen);
  }
});

test('the canvas stays sharp and painted through changes while paused', async ({ page, game }) => {
  await game.start(WITCH);
  await page.keyboard.press('Escape');
  const canvas = page.locator('canvas');
  const session = await page.context().newCDPSession(page);
  for (const [width, deviceScaleFactor] of [
    [900, 1],
    [1000, 1.5],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height: 600,
      deviceScaleFactor,
      mobile: false,
    });
    await expect(canvas).toHaveAttribute('width', String(width * deviceScaleFactor));
    expect(await basketPlace(page)).toBeCloseTo(0.5, 1);
  }
  await canvas.evaluate((element) => {
    element.getContext('2d').reset();
    element.dispatchEvent(new Event('contextrestored'));
  });
  expect(await basketPlace(page)).toBeCloseTo(0.5, 1);
});

test('fullscreen lasts into play, and leaving it pauses', async ({ page, game }) => {
  await page.goto('/basket');
  await game.button('Fullscreen').click();
  await expect(game.button('Leave fullscreen')).toBeVisible();
  for (const screen of ['instructions', 'playing']) {
    await page.keyboard.press('Space');
    await game.expectScreen(screen);
  }
  await expect(page.locator(':fullscreen > [data-game]')).toBeVisible();
  await page.evaluate(() => document.exitFullscreen());
  await game.expectScreen('paused');
});

test('music waits for a press, stops when the tab is hidden, and keeps its volume', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const start = Reflect.get(AudioScheduledSourceNode.prototype, 'start');
    AudioScheduledSourceNode.prototype.start = function (...parameters) {
      window.notes += 1;
      start.apply(this, parameters);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await page.goto('/basket');
  await game.expectScreen('menu');
  expect(await notes()).toBe(0);
  await game.button('Settings').click();
  await expect.poll(notes).toBeGreaterThan(20);
  await page.getByRole('slider', { name: 'Music' }).fill('30');

  await hideTab(page);
  const played = await notes();
  await page.waitForTimeout(1000);
  expect(await notes()).toBe(played);

  await page.reload();
  await game.button('Settings').click();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('30');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('80');
});

test('a best survives a reload in the middle of a run', async ({ page, game }) => {
  await game.start(WITCH);
  await game.ticks(200);
  const score = await game.hud('score');
  await page.reload();
  await expect(page.getByText(`Best ${score}`)).toBeVisible();
});

test('it plays without storage, sound, gamepads or fullscreen, and says that it cannot save', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    const forbid = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: forbid });
    Object.defineProperty(document, 'fullscreenEnabled', { value: false });
    navigator.getGamepads = forbid;
    delete window.AudioContext;
  });
  await game.start(WITCH);
  await game.ticks(70);
  await page.keyboard.press('Escape');
  await game.button('Choose New Theme').click();
  await expect(game.button(/Witch Land/)).toContainText('Best 5');
  await expect(page.getByText(/Not being saved/)).toBeVisible();
  await expect(game.button('Fullscreen')).toHaveCount(0);
});

test('a failure in the loop shows the error screen, and Retry recovers', async ({ page, game }) => {
  await game.start(WITCH);
  await page.locator('canvas').evaluate((canvas) => {
    canvas.getContext('2d').drawImage = () => {
      throw new Error('Out of paint');
    };
  });
  await game.frames(1);
  await expect(page.getByRole('alert')).toHaveText('Out of paint');
  await expect(page.getByRole('link', { name: 'Back to the lobby' })).toBeVisible();
  for (const screen of ['instructions', 'playing']) {
    await page.keyboard.press('Space');
    await game.expectScreen(screen);
  }
});

test('a picture that fails to load is tried again by Retry', async ({ page, game }) => {
  await page.addInitScript(() => {
    Image.prototype.decode = function () {
      return window.isMended
        ? new Promise((resolve) => this.addEventListener('load', resolve))
        : Promise.reject(new Error('No'));
    };
  });
  await page.goto(WITCH);
  await game.button(/to start/).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.evaluate(() => (window.isMended = true));
  await game.button('Retry').click();
  await game.button(/to start/).click();
  await game.expectScreen('playing');
});
