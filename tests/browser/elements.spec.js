import { expect, test } from '@playwright/test';

const HOST = `<!doctype html><in-your-dreams style="width: 640px"></in-your-dreams>
  <script type="module" src="/element.js"></script>`;

test('an element’s fullscreen lasts from one of its game’s places to the next @slow', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const game = page.locator('[data-game]');
  await page.route('/lesson', (route) => route.fulfill({ contentType: 'text/html', body: HOST }));
  await page.goto('/lesson');
  await button('Fullscreen').click();
  await button('Make').click();
  await expect(game).toHaveAttribute('data-screen', 'maker');
  await expect(button('Leave fullscreen')).toBeVisible();
  expect(await game.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await button('Leave fullscreen').click();
  await expect.poll(async () => (await game.boundingBox()).width).toBe(640);
});
