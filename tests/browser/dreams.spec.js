import { expect } from '@playwright/test';
import { keystrokes } from '../bots/dream-keys.js';
import { createDreamer, newDream } from '../bots/dreamer.js';
import { ROUTES } from '../bots/routes/index.js';
import { untilDownloaded } from './arrivals.js';
import { PHONE, plugGamepad, test, touchScreen } from './game.js';

async function beginDream(page, game, press) {
  await page.goto('/dreams?seed=1');
  await press(game.button('New dream'));
  await press(game.button('Skip'));
  await game.expectScreen('playing');
}

test('real keys play through the hub and a room to its key, which a reload keeps', async ({ page, game }) => {
  test.slow();
  const dreamer = createDreamer(newDream());
  dreamer.crossRoom();
  dreamer.enter('gaps');
  const withoutStars = Object.entries(ROUTES.gaps).map(([name, waypoints]) => [
    name,
    waypoints.filter((each) => each !== 'star'),
  ]);
  dreamer.crossRoom(Object.fromEntries(withoutStars));

  await page.setViewportSize({ width: 320, height: 180 });
  await beginDream(page, game, (button) => button.press('Space'));
  // At the door of a room that has not arrived the game would wait, and these keys would not.
  await untilDownloaded(page);
  for (const [index, { up, down, ticks }] of keystrokes(dreamer.inputs).entries()) {
    for (const key of up) await page.keyboard.up(key);
    for (const key of down) await page.keyboard.down(key);
    if (index === 0) await game.firstTick();
    await game.ticks(index === 0 ? ticks - 1 : ticks);
  }
  expect(await game.hud('keys')).toBe(1);

  await page.reload();
  await game.button('Continue 1 of 3 keys').press('Space');
  await game.expectScreen('playing');
  expect([await game.hud('keys'), await game.hud('hearts')]).toEqual([1, 5]);
});

test('a click swings the pillow just as X does', async ({ page, game }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const pictures = [];
  for (const act of [
    () => page.mouse.click(300, 150),
    () => page.keyboard.press('x'),
    () => page.keyboard.press('q'),
  ]) {
    await page.goto('/');
    await page.evaluate(() => localStorage.clear());
    await beginDream(page, game, (button) => button.click());
    await game.firstTick();
    await act();
    await game.ticks(3);
    pictures.push(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
  }
  expect([pictures[0] === pictures[1], pictures[0] === pictures[2]]).toEqual([true, false]);
});

test('a gamepad jumps and makes clouds, and an assist from the pause keeps them coming', async ({
  page,
  game,
}) => {
  const pad = await plugGamepad(page, game);
  await beginDream(page, game, (button) => button.click());
  const cloudsAfterAJump = async () => {
    await pad.hold('a', true);
    await game.ticks(18);
    await pad.hold('a', false);
    await game.ticks(1);
    await pad.press('a');
    return game.hud('clouds');
  };
  await game.firstTick();
  expect(await cloudsAfterAJump()).toBe(2);
  await pad.press('start');
  await page.getByRole('switch', { name: 'Endless clouds' }).click();
  await pad.press('start');
  await game.firstTick();
  expect(await cloudsAfterAJump()).toBe(2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the picture fills over half the height, and two thumbs below it run and jump together', async ({
    page,
    game,
  }) => {
    await beginDream(page, game, (button) => button.tap());
    const picture = await page.locator('canvas').boundingBox();
    const [run, jump] = await Promise.all(
      [/Run right/, /^Jump/].map((name) => game.button(name).boundingBox()),
    );
    expect(picture.height).toBeGreaterThan(844 / 2);
    expect(Math.min(run.y, jump.y)).toBeGreaterThan(picture.height);

    const touch = await touchScreen(page);
    const thumbs = [
      [0, run.x + 30, run.y + 30],
      [1, jump.x + 30, jump.y + 30],
    ];
    await game.firstTick();
    await touch('touchStart', thumbs[0]);
    await touch('touchStart', ...thumbs);
    await game.ticks(18);
    await touch('touchEnd', thumbs[1]);
    await touch('touchStart', ...thumbs);
    await game.ticks(2);
    expect(await game.hud('clouds')).toBe(2);
    await game.ticks(70);
    await expect(page.getByText('Hold it to go higher')).toBeVisible();
  });
});
