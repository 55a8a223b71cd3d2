import { expect } from '@playwright/test';
import { dream, garden, runSave } from '../support/saves.js';
import { basketPlace, test } from './game.js';

test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

const WITCH = '/basket/witch?seed=1';

async function finishWave(game) {
  await game.store({ farm: runSave(garden({}, { ticks: 179 * 60, earned: 400 })) });
  await game.start('/farm');
  await game.ticks(70);
  await game.expectScreen('results');
  await game.untilListening();
}

test('no key reaches a game that is covered, and the shop’s key works only on the top screen', async ({
  page,
  game,
}) => {
  const pressShop = async () => {
    await page.keyboard.press('s');
    await game.ticks(3);
  };
  await finishWave(game);
  await game.button('Album').click();
  await pressShop();
  await game.expectScreen('results');
  await page.keyboard.press('Escape');
  await pressShop();
  await game.expectScreen('shop');

  await game.button('Settings').click();
  await pressShop();
  await game.expectScreen('shop');
  await page.keyboard.press('Escape');
  await game.untilListening();
  await pressShop();
  await game.expectScreen('results');
});

test('a speed that was only tried between waves does not mark the garden', async ({ page, game }) => {
  await finishWave(game);
  await game.button('Settings').click();
  for (const percent of ['50', '100']) {
    await page.getByRole('slider', { name: 'Game speed' }).fill(percent);
    await game.ticks(10);
  }
  for (const name of ['Done', 'Next wave']) await game.button(name).click();
  await game.ticks(130);
  expect(await game.stored('farm')).toMatchObject({ state: { wave: 2 }, slowest: 1 });
});

test('Resume counts in over the field: a held key counts, and a tap does not', async ({ page, game }) => {
  await game.start(WITCH);
  await game.ticks(50);
  await page.keyboard.press('Escape');
  await game.button('Resume').click();
  await game.expectScreen('playing');
  await page.mouse.click(40, 300);
  await game.ticks(105);
  expect(await game.hud('score')).toBe(0);
  await game.countIn();
  await game.ticks(30);
  expect([await game.hud('score'), await basketPlace(page)]).toEqual([5, expect.closeTo(0.5, 1)]);

  await page.keyboard.press('Escape');
  await page.keyboard.down('d');
  await page.keyboard.press('Escape');
  await game.countIn();
  await game.ticks(30);
  expect(await basketPlace(page)).toBeGreaterThan(0.7);
});

test('during play Home pauses, and only then leaves', async ({ page, game }) => {
  await game.start(WITCH);
  const home = page.getByRole('link', { name: 'Back to the lobby' });
  await home.dblclick();
  await game.expectScreen('paused');
  await home.click();
  await expect(page).toHaveURL('/');
});

test('no arrows lead from the pause to the lobby, and only Up does from a menu', async ({ page, game }) => {
  const home = page.getByRole('link', { name: 'Back to the lobby' });
  await page.goto('/farm');
  await expect(game.button('New garden')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(game.button('New garden')).toBeFocused();
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(home).toBeFocused();

  await game.start(WITCH);
  await page.keyboard.press('Escape');
  await game.untilListening();
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowLeft']) {
    await page.keyboard.press(key);
    await expect(home).not.toBeFocused();
  }
});

test('Esc goes back from Basket’s results and Dreams’ ending, and from a menu to the lobby', async ({
  page,
  game,
}) => {
  await game.store({ dreams: runSave(dream({ room: 'lair', keys: ['gaps', 'tower', 'fight'], cracks: 3 })) });
  for (const address of [WITCH, '/dreams']) {
    await game.start(address);
    while (await page.locator('[data-screen="playing"]').count()) await game.ticks(300);
    await game.untilListening();
    await page.keyboard.press('Escape');
    await game.expectScreen('menu');
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL('/');
  }
});

test('the browser’s Back closes the settings along with the land', async ({ page, game }) => {
  await page.goto('/basket');
  for (const name of [/Witch Land/, /to start/, 'Pause', 'Settings']) await game.button(name).click();
  await page.goBack();
  await expect(game.button(/Witch Land/)).toBeFocused();
});

test('a run that finishes loading after the player has looked away begins paused', async ({ page, game }) => {
  await page.goto(WITCH);
  await game.button(/to start/).evaluate((button) => {
    button.click();
    dispatchEvent(new Event('blur'));
  });
  await game.expectScreen('paused');
});

test('the Space that resumes Farm plants nothing', async ({ page, game }) => {
  await game.start('/farm');
  await page.keyboard.press('Escape');
  await game.untilListening();
  await page.keyboard.press('Space');
  await game.expectScreen('playing');
  await game.ticks(30);
  expect(await game.hud('seeds')).toBe(5);
});
