import { expect, test } from '@playwright/test';

const hostPage = (testInfo) => `${testInfo.config.metadata.sourceURL}/tests/browser/host/`;

test('two games share a page with its typing, scrolling and each other', async ({ page }, testInfo) => {
  await page.goto(hostPage(testInfo));
  const [first, second] = [0, 1].map((index) => page.locator('[data-game="basket"]').nth(index));
  await first.getByRole('button', { name: /to start/ }).click();
  await expect(first).toHaveAttribute('data-screen', 'playing');
  for (const key of ['Space', 'ArrowDown']) await page.keyboard.press(key);
  await expect(first.locator('[data-hud="score"]')).toHaveAttribute('data-value', /^[1-9]/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(second).toHaveAttribute('data-screen', 'instructions');

  await page.getByRole('textbox').click();
  await page.keyboard.type('a pad');
  await expect(page.getByRole('textbox')).toHaveValue('a pad');
  await expect(first).toHaveAttribute('data-screen', 'paused');
  await expect(page).toHaveTitle('A host');
});

test('the host’s styles and text direction change nothing', async ({ page }, testInfo) => {
  const layout = async () => {
    await expect(page.getByRole('button', { name: 'Fullscreen' }).first()).toBeVisible();
    await page
      .getByRole('button', { name: /to start/ })
      .first()
      .focus();
    await page.evaluate(() => document.fonts.ready);
    return page
      .locator('[data-game]')
      .first()
      .evaluate((root) => {
        const origin = root.getBoundingClientRect();
        return [...root.querySelectorAll('button, h1, p, li img')].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return [x - origin.x, y - origin.y, width, height].map((length) => length.toFixed(1));
        });
      });
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(hostPage(testInfo));
  const inHost = await layout();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/basket/witch');
  expect(inHost).toEqual(await layout());
});
