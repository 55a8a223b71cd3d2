import { expect } from '@playwright/test';
import { holdDownloads } from './downloads.js';
import { test } from './game.js';
import { brokenPictures } from './hosted.js';

test.use({ viewport: { width: 750, height: 342 } });

const STARTS = [
  { address: '/basket/funky', first: 'instructions', button: /to start/, next: 'playing' },
  { address: '/farm', first: 'menu', button: 'New garden', next: 'playing' },
];

const waitSign = (page) => page.getByText('On its way');

for (const { address, first, button, next } of STARTS) {
  test(`${address} says that a slow download is on its way, and goes on when it comes`, async ({
    page,
    game,
  }) => {
    const downloads = await holdDownloads(page, address);
    await page.goto(address);
    await game.button(button).click();
    await expect(waitSign(page)).toBeVisible();
    await game.expectScreen(first);
    expect(await brokenPictures(page)).toEqual([]);

    downloads.release();
    await game.expectScreen(next);
    await expect(waitSign(page)).toBeHidden();
  });

  test(`${address} minds a failed download only when it is needed, and Retry recovers`, async ({
    page,
    game,
  }) => {
    const downloads = await holdDownloads(page, address);
    downloads.cut();
    const failed = page.waitForEvent('requestfailed');
    await page.goto(address);
    await failed;
    await game.expectScreen(first);
    await game.button(button).click();
    await expect(page.getByRole('alert')).toContainText('did not arrive');

    downloads.mend();
    // Older browsers try a failed import again only after a reload.
    await Promise.all([page.waitForEvent('load'), game.button('Retry').click()]);
    await game.button(button).click();
    await game.expectScreen(next);
  });
}

test('an embedded game tries a failed download again without reloading its host', async ({ page, game }) => {
  const downloads = await holdDownloads(page, '/embed');
  downloads.cut();
  await page.goto('/embed');
  let loads = 0;
  page.on('load', () => (loads += 1));
  const farm = page.locator('[data-game="farm"]');
  await game.button('New garden').click();
  await expect(farm.getByRole('alert')).toContainText('did not arrive');

  downloads.mend();
  await game.button('Retry').click();
  await game.button('New garden').click();
  await expect(farm).toHaveAttribute('data-screen', 'playing');
  expect(loads).toBe(0);
});

test('every land starts with no connection, once the menu has been up', async ({ page, context, game }) => {
  await page.goto('/basket', { waitUntil: 'networkidle' });
  await context.setOffline(true);
  for (const land of ['Unicorn Land', 'Animal Kingdom', 'Funky Land', 'Witch Land']) {
    await game.button(land).click();
    await game.button(/to start/).press('Space');
    await game.expectScreen('playing');
    await page.keyboard.press('Escape');
    await game.untilListening();
    await game.button('Choose New Theme').press('Space');
  }
});
