import { expect } from '@playwright/test';
import { TOO_NEW } from '../support/floor.js';
import { test } from './game.js';
import { untilStill } from './pictures.js';

test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

test('with every method that is newer than the floor removed, the lobby leads into all three games @slow', async ({
  page,
  game,
}) => {
  await page.addInitScript(
    (members) => {
      for (const { owner, name } of members) {
        for (const holder of [window[owner], window[owner]?.prototype]) {
          if (typeof Object.getOwnPropertyDescriptor(holder ?? {}, name)?.value === 'function')
            delete holder[name];
        }
      }
    },
    TOO_NEW.members.filter(({ owner, name }) => name !== owner && name !== 'checkVisibility'),
  );
  for (const [title, ...buttons] of [
    [/Basket/, /Witch Land/, /to start/],
    [/Farm/, 'New garden'],
    [/Dreams/, 'New dream', 'Skip'],
  ]) {
    await page.goto('/');
    expect(await page.evaluate(() => ['toSorted' in [], 'roundRect' in new Path2D()])).toEqual([
      false,
      false,
    ]);
    await page.getByRole('link', { name: title }).click();
    for (const name of buttons) await game.button(name).click();
    await game.expectScreen('playing');
    await game.ticks(300);
    for (const name of ['Pause', 'Settings']) await game.button(name).click();
    await expect(game.button('Done')).toBeVisible();
  }
});

test('below the floor, the page says what is needed', async ({ page }) => {
  const message = page.getByText('needs Safari 16, Chrome 105 or Firefox 110').first();
  await page.goto('/');
  await expect(message).toBeHidden();
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll('container-type', 'unheard-of'),
    });
  });
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(message).toBeVisible();
});

for (const scheme of ['forced colours', 'automatic dark mode']) {
  test(`${scheme} leaves the games' own colours as they are`, async ({ page, game }) => {
    await page.goto('/farm');
    await game.button('Settings').click();
    await expect(page.locator('[data-shield]')).toHaveCount(0);
    const panel = page.locator('.dda-settings nav');
    await expect(panel).toBeVisible();
    await untilStill(page);
    const before = await panel.screenshot();
    await page.emulateMedia({ colorScheme: 'dark' });
    if (scheme === 'forced colours') await page.emulateMedia({ forcedColors: 'active' });
    else
      await (
        await page.context().newCDPSession(page)
      ).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect((await panel.screenshot()).equals(before)).toBe(true);
  });
}
