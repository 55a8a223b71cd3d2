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

test('the seed stays in the address from land to land, and a wrong one is explained', async ({
  page,
  game,
}) => {
  await page.goto('/basket?seed=12');
  await game.button(/Witch Land/).click();
  await expect(page).toHaveURL('/basket/witch?seed=12');
  await page.goto('/basket?seed=twelve');
  await expect(page.getByRole('alert')).toContainText('seed prop must be a whole number');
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
