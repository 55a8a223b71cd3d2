import { expect } from '@playwright/test';
import { test } from './game.js';

test('Back, Forward and reload follow the address, with a title for each page', async ({ page, game }) => {
  await page.goto('/');
  await expect(page).toHaveTitle('Daydream Arcade');
  await page.getByRole('link', { name: /Basket Adventures/ }).click();
  await expect(page).toHaveTitle('The Basket Adventures · Daydream Arcade');
  await game.button(/Funky Land/).click();
  await expect(page).toHaveTitle('Funky Land · The Basket Adventures · Daydream Arcade');
  await page.keyboard.press('Space');
  await game.expectScreen('playing');

  await page.goBack();
  await game.expectScreen('menu');
  await expect(game.button(/Funky Land/)).toBeFocused();
  await page.goForward();
  await game.expectScreen('instructions');
  await page.reload();
  await expect(game.button('Press SPACE to start!')).toBeFocused();
  await expect(page).toHaveURL('/basket/funky');
});

test('the seed stays in the address from land to land, and a wrong one is ignored', async ({
  page,
  game,
}) => {
  await page.goto('/basket?seed=12');
  await game.button(/Witch Land/).click();
  await expect(page).toHaveURL('/basket/witch?seed=12');
  for (const seed of ['abc', '1.5', '1e99']) {
    await page.goto(`/farm?seed=${seed}`);
    await game.expectScreen('menu');
  }
});

test('after the game’s own Back, the browser’s leads out and not to the land just left', async ({
  page,
  game,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: /Basket Adventures/ }).click();
  await game.button(/Witch Land/).click();
  await expect(page).toHaveURL('/basket/witch');
  await game.button('Back').click();
  await expect(page).toHaveURL('/basket');
  await page.goBack();
  await expect(page).toHaveURL('/');

  await page.goto('/basket/funky?seed=3');
  await game.button('Back').click();
  await expect(page).toHaveURL('/basket?seed=3');
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test('Choose New Theme goes straight to the menu', async ({ page, game }) => {
  await game.start('/basket/witch');
  await page.keyboard.press('Escape');
  await game.expectScreen('paused');
  const seen = await page.locator('[data-game]').evaluateHandle((root) => {
    const screens = [];
    const observer = new MutationObserver((changes) => screens.push(...changes.map((each) => each.oldValue)));
    observer.observe(root, { attributeFilter: ['data-screen'], attributeOldValue: true });
    return screens;
  });
  await game.button('Choose New Theme').click();
  await game.expectScreen('menu');
  expect(await seen.jsonValue()).toEqual(['paused']);
});

for (const address of ['/nowhere', '/basket/pirate']) {
  test(`${address} gets a friendly page with a way home`, async ({ page }) => {
    await page.goto(address);
    await expect(page).toHaveTitle('Page not found · Daydream Arcade');
    await page.keyboard.press('Space');
    await expect(page).toHaveURL('/');
  });
}

test('a game loads only when chosen, and Retry recovers from a failed load', async ({ page, game }) => {
  await page.route('**/basket-*.js', (route) => route.abort());
  await page.goto('/');
  await page.getByRole('link', { name: /Basket Adventures/ }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await game.button('Retry').click();
  await game.expectScreen('menu');
});
