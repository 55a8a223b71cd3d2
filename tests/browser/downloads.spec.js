import { expect } from '@playwright/test';
import { newDream, progressAt } from '../bots/dreamer.js';
import { runSave } from '../support/saves.js';
import { holdDownloads } from './downloads.js';
import { test } from './game.js';
import { brokenPictures } from './hosted.js';

test.use({ viewport: { width: 750, height: 342 } });

const STARTS = [
  { address: '/basket/funky', first: 'instructions', button: /to start/, next: 'playing' },
  { address: '/farm', first: 'menu', button: 'New garden', next: 'playing' },
  { address: '/dreams', first: 'menu', button: 'New dream', next: 'story' },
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
  // A click that meets the double-tap shield is tried again at other scroll positions, where a game would pause.
  await expect(page.locator('[data-shield]')).toHaveCount(0);
  await farm.evaluate((root) => root.scrollIntoView({ block: 'end' }));
  await game.button('New garden').click();
  await expect(farm).toHaveAttribute('data-screen', 'playing');
  expect(loads).toBe(0);
});

test('every land starts with no connection, once the menu has been up', async ({ page, context, game }) => {
  const arrived = [];
  page.on('requestfinished', (request) => arrived.push(request.url()));
  await page.goto('/basket');
  // Each land has its scenery and its tune.
  await expect
    .poll(() => arrived.filter((url) => /assets\/(scenery|unicorn|animal|funky|witch)-/.test(url)).length)
    .toBe(8);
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

test.describe('a door to a room whose look has not arrived', () => {
  const HUBS_LOOK = '**/assets/castles-*.js';
  const roomName = (page) => page.getByText('The Landing of Dreams').first();

  async function setOffHome(page, game) {
    const { progress } = newDream({ ...progressAt('tower', 'moon'), stars: ['tower/jar'] });
    await game.store({ dreams: runSave(progress, 2) });
    await game.start('/dreams');
    await page.keyboard.press('Escape');
    await game.untilListening();
    await game.button('Back to the doors').press('Space');
    await game.expectScreen('playing');
    await game.frames(90);
  }

  test('waits behind the shut iris, and then opens', async ({ page, game }) => {
    const held = [];
    await page.route(HUBS_LOOK, (route) => held.push(route));
    await setOffHome(page, game);
    await expect(waitSign(page)).toBeVisible();
    await expect(roomName(page)).toBeHidden();

    for (const route of held) await route.continue();
    await expect(waitSign(page)).toBeHidden();
    await game.frames(60);
    await expect(roomName(page)).toBeVisible();
  });

  test('says so if it fails, and the dream goes on from beyond the door', async ({ page, game }) => {
    await page.route(HUBS_LOOK, (route) => route.abort());
    await setOffHome(page, game);
    await expect
      .poll(async () => {
        await game.frames(1);
        return page.getByRole('alert').allTextContents();
      })
      .toEqual([expect.stringContaining('did not arrive')]);

    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), game.button('Retry').click()]);
    await game.button(/^Continue/).click();
    await game.expectScreen('playing');
    expect((await game.stored('dreams')).state).toMatchObject({ room: 'hub', stars: ['tower/jar'] });
  });
});
