import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { between, createRandom } from '../../src/sim/random.ts';
import { basketSave } from '../support/saves.js';
import { plugGamepad, test } from './game.js';

test.use({ viewport: { width: 640, height: 360 } });

const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

async function openSettings(game, name) {
  await game.button('Settings').click();
  await game.button(name).click();
}

test('a key is rebound, a clash is explained, prompts follow, and Reset undoes it', async ({
  page,
  game,
}) => {
  await page.goto('/farm');
  await openSettings(game, 'Controls');
  for (const [key, message] of [
    ['p', 'P has a job of its own'],
    ['F5', 'F5 has a job of its own'],
    ['CapsLock', 'Capslock has a job of its own'],
    ['z', 'Z is now “Plant”. It was “Water”, which now has X.'],
  ]) {
    await game.button(/^Plant/).click();
    await page.keyboard.press(key);
    await expect(page.getByRole('status')).toContainText(message);
  }

  await game.start('/farm');
  await expect(page.locator('.dda-lesson')).toHaveText('ZPlant!');
  for (const [key, seeds] of [
    ['x', 5],
    ['z', 4],
  ]) {
    await page.keyboard.press(key);
    await game.ticks(1);
    expect(await game.hud('seeds')).toBe(seeds);
  }
  await page.keyboard.press('Escape');
  await openSettings(game, 'Controls');
  await game.button('Reset').click();
  await expect(game.button(/^Plant/)).toHaveText('Plant X');
});

test('the shop’s key can be swapped for an arrow, but the key in P’s place is kept for the pause', async ({
  page,
  game,
}) => {
  await page.goto('/farm');
  await openSettings(game, 'Controls');
  await game.button(/^Next kind/).click();
  await game.button(/^Next kind/).dispatchEvent('keydown', { key: 'з', code: 'KeyP', bubbles: true });
  await expect(page.getByRole('status')).toContainText('З has a job of its own');
  await game.button(/^Next kind/).click();
  await page.keyboard.press('s');
  await expect(page.getByRole('status')).toContainText('It was “Shop”, which now has Down arrow.');
});

test('Basket names a second pair of keys only if there is one', async ({ page, game }) => {
  await page.goto('/basket/witch');
  await expect(page.locator('.dda-controls')).toHaveText('Move with or A D or drag');
  await openSettings(game, 'Controls');
  await game.button(/^Move left/).click();
  await page.keyboard.press('j');
  await game.button('Done').click();
  await expect(page.locator('.dda-controls')).toHaveText('Move with J or drag');
});

test('closing a screen gives the focus back to the button that opened it', async ({ page, game }) => {
  await page.goto('/farm');
  for (const name of ['Album', 'Settings']) {
    await game.button(name).press('Space');
    await expect(game.button('Done')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(game.button(name)).toBeFocused();
  }
});

test('a gamepad rebinds its own buttons', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await page.goto('/dreams');
  await openSettings(game, 'Controls');
  await game.button(/^Pillow/).focus();
  await pad.press('a', 'y');
  await expect(game.button(/^Pillow/)).toHaveText('Pillow Y');
});

test('at half speed the game takes twice as long, and its best says so', async ({ page, game }) => {
  await page.goto('/');
  await game.button('Settings').click();
  await page.getByRole('slider', { name: 'Game speed' }).fill('50');
  await game.start('/basket/witch?seed=1');
  await game.ticks(250);
  expect(await game.hud('score')).toBe(10);
  await page.goto('/');
  await expect(page.getByText('Best 10 at 50% speed')).toBeVisible();
});

test('reduced motion follows the system, until the player chooses', async ({ page, game }) => {
  const isMoving = () => page.evaluate(() => document.getAnimations().length > 0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/basket');
  await game.button('Settings').click();
  expect(await isMoving()).toBe(false);
  await page.getByRole('switch', { name: 'Reduce motion', checked: true }).click();
  expect(await isMoving()).toBe(true);
});

test('progress goes out to a file and comes back, however an editor has saved it', async ({ page, game }) => {
  await page.goto('/farm');
  await page.evaluate(
    (text) => localStorage.setItem('daydream-arcade:basket', text),
    basketSave({ witch: 900 }),
  );
  await openSettings(game, 'Progress');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.button('Export to a file').click(),
  ]);
  await expect(page.getByRole('status')).toContainText('Exported!');
  const edited = `\uFEFF${readFileSync(await download.path(), 'utf8').replaceAll('\n', '\r\n')}\r\n`;

  for (const encoding of ['utf8', 'utf16le']) {
    await page.evaluate(
      (text) => localStorage.setItem('daydream-arcade:basket', text),
      basketSave({ witch: 5, funky: 70 }),
    );
    const before = await stored(page);
    await page
      .getByLabel('Progress file')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(edited, encoding) });
    await expect(page.getByAltText('Best in Witch Land:').locator('..')).toHaveText('900');
    expect(await stored(page)).toEqual(before);
    await game.button('Import it').click();
    expect((await stored(page))['daydream-arcade:basket']).toBe(basketSave({ witch: 900, funky: 70 }));
  }

  const before = await stored(page);
  for (const [text, reason] of [
    [edited.padEnd(20_000_001), 'over 20 MB'],
    [edited.replace('900', 'lots'), 'damaged'],
    ['Dear diary', 'not a Daydream Arcade progress file'],
  ]) {
    await page
      .getByLabel('Progress file')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(page.getByRole('status')).toContainText(reason);
  }
  expect(await stored(page)).toEqual(before);
});

for (const address of ['/basket/witch', '/farm', '/dreams']) {
  test(`mashing keys, touches, pause, resize and history at ${address} causes no error @slow`, async ({
    page,
    game,
  }) => {
    const complaints = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    const random = createRandom(address.length);
    const pick = (items) => items[Math.floor(between(random, 0, items.length))];
    const KEYS = [
      'Space',
      'Space',
      'Space',
      'ArrowLeft',
      'ArrowRight',
      'ArrowDown',
      'x',
      'z',
      'c',
      's',
      'Escape',
      'Tab',
    ];
    const key = () => page.keyboard[pick(['press', 'press', 'down', 'up'])](pick(KEYS));
    const poke = () => page.mouse.click(between(random, 0, 320), between(random, 60, 320));
    const resize = () => page.setViewportSize({ width: pick([320, 640]), height: pick([320, 568]) });
    const wander = () => page.evaluate((steps) => history.go(steps), pick([-1, 1]));

    await page.goto(address);
    await page.locator('[data-main]').press('Space');
    if (address === '/dreams') await game.button('Skip').click();
    await game.expectScreen('playing');
    // Spare entries keep Back from leaving the site.
    await page.evaluate(() => {
      for (let entry = 0; entry < 20; entry++)
        history.pushState(null, '', entry % 2 ? location.href : location.pathname.replace('/witch', ''));
    });
    const seen = new Set();
    for (let turn = 0; turn < 120; turn++) {
      await pick([key, key, key, key, key, key, key, key, poke, poke, resize, wander])();
      await game.ticks(10);
      seen.add(await page.evaluate(() => document.querySelector('[data-game]')?.dataset.screen));
    }
    expect([complaints, seen.has('error'), seen.size > 1]).toEqual([[], false, true]);
  });
}
