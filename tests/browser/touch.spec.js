import { expect } from '@playwright/test';
import { garden, runSave } from '../support/saves.js';
import { basketPlace, PHONE, test } from './game.js';
import { createFingers, placeOn } from './hands.js';

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, reducedMotion: 'reduce' });

async function startBasket(page, game) {
  await page.goto('/basket/witch?seed=1');
  await game.button(/to start/).tap();
  await game.expectScreen('playing');
  await expect(page.locator('[data-shield]')).toHaveCount(0);
  await game.firstTick();
  return createFingers(page);
}

test('a second finger pauses, slides a slider and resumes, and the first steers on', async ({
  page,
  game,
}) => {
  const fingers = await startBasket(page, game);
  const press = async (name) => fingers.tap(await placeOn(game.button(name)));
  await fingers.land(1, { x: 195, y: 640 });
  await press('Pause');
  await press('Settings');
  const music = page.getByRole('slider', { name: 'Music' });
  await fingers.tap(await placeOn(music, 0.32));
  await expect(music).toHaveValue('30');
  await press('Done');
  await press('Resume');
  await game.countIn();
  await fingers.move(1, { x: 80, y: 640 });
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await game.ticks(40);
  expect(await basketPlace(page)).toBeCloseTo(80 / 390, 1);
});

test('a resting palm does not pull the basket back from a tap', async ({ page, game }) => {
  const fingers = await startBasket(page, game);
  await fingers.land(1, { x: 370, y: 660 });
  await game.ticks(100);
  await fingers.tap({ x: 80, y: 500 });
  await game.ticks(60);
  expect(await basketPlace(page)).toBeCloseTo(80 / 390, 1);
});

test('a palm that shifts on a menu does not stop a finger', async ({ page, game }) => {
  await page.goto('/farm');
  await game.button('Album').tap();
  const done = await placeOn(game.button('Done'));
  const fingers = await createFingers(page);
  await fingers.land(1, { x: 5, y: 660 });
  for (const y of [640, 620, 600]) await fingers.move(1, { x: 5, y });
  await fingers.land(0, done);
  await fingers.move(1, { x: 5, y: 580 });
  await fingers.lift(0);
  await expect(page.getByRole('region', { name: 'Album' })).toHaveCount(0);
});

test('a palm that has lain on a button presses nothing when it lifts', async ({ page, game }) => {
  await page.goto('/farm');
  const fingers = await createFingers(page);
  await fingers.land(1, await placeOn(game.button('Album')));
  await page.waitForTimeout(3200);
  await fingers.lift(1);
  await fingers.tap(await placeOn(game.button('New garden')));
  await game.expectScreen('playing');
  await expect(page.getByRole('region', { name: 'Album' })).toHaveCount(0);
});

test('a double tap is one tap: on Pause, Buy and Done', async ({ page, game }) => {
  await game.store({ farm: runSave(garden({ purse: 3000 }, { ticks: 179 * 60, earned: 400 })) });
  await game.start('/farm');
  const fingers = await createFingers(page);
  // Between the taps, a frame shows whatever the first one brought.
  await page.evaluate(() =>
    addEventListener('click', () => queueMicrotask(() => window.showFrames([20, 20]))),
  );
  const doubleTap = async (name) => fingers.tap(await placeOn(game.button(name).last()), 2);

  await doubleTap('Pause');
  await doubleTap('Resume');
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
  await game.ticks(70);
  for (const name of ['Shop', /Fast boots/, 'Buy for 400', 'Done']) await doubleTap(name);
  await game.ticks(5);
  await expect(page.getByRole('heading', { name: 'Wave 1 won!' })).toBeVisible();
  expect(await game.stored('farm')).toMatchObject({ state: { phase: 'judged', tools: { boots: 1 } } });
  await expect(page.getByRole('region', { name: 'Album' })).toHaveCount(0);
});

/** Long timers wait for the test, which leaves the display alone. Returns the way to let time pass for them. */
async function holdTimers(page) {
  await page.addInitScript(() => {
    const [start, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
    const timers = new Map();
    let [now, lastId] = [0, 1e6];
    window.setTimeout = (run, wait) =>
      wait >= 700 ? (timers.set(++lastId, { run, due: now + wait }), lastId) : start(run, wait);
    window.clearTimeout = (id) => timers.delete(id) || clear(id);
    window.passTime = async (milliseconds) => {
      // React sets its timers in effects, a moment after a tap, and renders a moment after one ends.
      const settle = () => new Promise((resolve) => start(resolve, 150));
      await settle();
      now += milliseconds;
      for (const [id, { run, due }] of timers) if (due <= now && timers.delete(id)) run();
      await settle();
    };
  });
  return (milliseconds) => page.evaluate((time) => window.passTime(time), milliseconds);
}

test('game over outlasts a finger that goes on steering, and then listens', async ({ page, game }) => {
  const pass = await holdTimers(page);
  const fingers = await startBasket(page, game);
  while ((await game.hud('lives')) > 0) await game.ticks(600);
  const { x, y } = await game.button('Restart').boundingBox();
  for (const wait of [1000, 400, 400, 400, 400]) {
    await pass(wait);
    await fingers.tap({ x: x + 20, y: y + 20 });
  }
  await pass(800);
  await game.expectScreen('results');
  await fingers.tap(await placeOn(game.button('Restart')));
  await game.expectScreen('playing');
});

test('a slow second tap on Home stays in the run', async ({ page, game }) => {
  const pass = await holdTimers(page);
  const fingers = await startBasket(page, game);
  const home = page.getByRole('link', { name: 'Back to the lobby' });
  const point = await placeOn(home);
  await fingers.tap(point);
  await pass(900);
  await fingers.tap(await placeOn(home));
  await pass(900);
  await game.expectScreen('paused');
  await fingers.tap(await placeOn(home));
  await expect(page).toHaveURL('/');
});
