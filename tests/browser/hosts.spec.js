import { expect } from '@playwright/test';
import { test as base } from './game.js';

const test = base.extend({
  visit: ({ page }, provide, { config }) =>
    provide((host, more = '') =>
      page.goto(`${config.metadata.sourceURL}/tests/browser/host/?host=${host}${more}`),
    ),
});

test.use({ viewport: { width: 640, height: 400 }, reducedMotion: 'reduce' });

for (const host of ['Bubbling', 'Capturing', 'Native']) {
  test(`in a dialog (${host}), Esc pauses a run, and closes the dialog only from the first menu @slow`, async ({
    page,
    game,
    visit,
  }) => {
    await visit(host);
    await game.button('New garden').click();
    await game.expectScreen('playing');
    for (const screen of ['paused', 'playing', 'paused']) {
      await page.keyboard.press('Escape');
      await game.expectScreen(screen);
    }
    for (const name of ['Settings', 'Controls', /^Plant/]) await game.button(name).click();
    await page.keyboard.press('Escape');
    await expect(page.getByText('Nothing was changed.')).toBeVisible();
    await page.keyboard.press('Escape');
    await game.button('Save and leave').click();
    await expect(game.button(/Continue/)).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.locator('[data-game]')).toBeHidden();
  });
}

test('a game that was hidden and shown is paused, and has started once @slow', async ({
  page,
  game,
  visit,
}) => {
  await visit('Hiding');
  await game.button('New garden').click();
  await game.expectScreen('playing');
  await page.evaluate(() => window.setMode('hidden'));
  await expect(page.locator('[data-game]')).toBeHidden();
  await page.evaluate(() => window.setMode('visible'));
  await game.expectScreen('paused');
  await game.button('Resume').click();
  await game.ticks(130);
  expect([await game.hud('time'), await page.evaluate(() => window.starts)]).toEqual([178, 1]);
});

for (const host of ['Framed', 'Shadowed']) {
  test(`it plays in another tree (${host}), by keys and pointer, in its own font @slow`, async ({
    page,
    game,
    visit,
  }) => {
    await visit(host);
    const root = (host === 'Framed' ? page.frameLocator('iframe') : page).locator('[data-game]');
    const button = (name) => root.getByRole('button', { name });
    await button('New garden').focus();
    await page.keyboard.press('ArrowRight');
    await expect(button('Album')).toBeFocused();
    await button('New garden').click();
    await expect(root).toHaveAttribute('data-screen', 'playing');
    await page.keyboard.press('x');
    await button(/^Plot 1/).click();
    await game.ticks(120);
    await expect(root.locator('[data-hud="seeds"]')).toHaveAttribute('data-value', '3');
    await page.keyboard.press('Escape');
    await expect(button('Resume')).toBeFocused();
    await expect(root).toHaveCSS('container-type', 'inline-size');
    await expect
      .poll(() => root.evaluate((element) => [...element.ownerDocument.fonts].map(({ status }) => status)))
      .toEqual(['loaded']);
  });
}

test('it is styled under a policy that asks for a nonce @slow', async ({ page, game, visit }) => {
  await page.route(/host=Plain/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': "style-src 'nonce-abc'" },
    });
  });
  const refusals = [];
  page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && refusals.push(line.text()));
  await visit('Plain', '&nonce=abc');
  await expect(game.button('New garden')).toHaveCSS('background-color', 'rgb(255, 216, 77)');
  for (const name of ['New garden', 'Pause', 'Settings']) await game.button(name).click();
  expect(refusals).toEqual([]);
});

test.describe('on a stand-in for an iPad', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.0 Safari/605.1.15',
    viewport: { width: 568, height: 320 },
  });

  test('there is no fullscreen, and the volumes mention silent mode', async ({ page, game }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }));
    await page.goto('/farm');
    await game.button('Settings').click();
    await expect(page.getByText('Silent mode')).toBeInViewport({ ratio: 1 });
    await expect(game.button('Fullscreen')).toHaveCount(0);
  });
});
