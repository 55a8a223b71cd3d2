import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { dream, garden, runSave } from '../support/saves.js';
import { test } from './game.js';

test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

const OLD_FILE = 'tests/fixtures/saves/progress-file-v1.json';
const SLOW_AND_STILL = { music: 0.7, effects: 0.8, speed: 0.6, reducedMotion: true, controls: {} };

async function press(game, ...names) {
  for (const name of names) await game.button(name).click();
}

async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('a story that ends after another tab has won a key offers that dream', async ({
  page,
  game,
  context,
}) => {
  await page.goto('/dreams');
  await press(game, 'New dream');
  const other = await context.newPage();
  await other.goto('/favicon.svg');
  await other.evaluate(
    (text) => localStorage.setItem('daydream-arcade:dreams', text),
    runSave(dream({ keys: ['gaps'] })),
  );
  await expect.poll(() => game.stored('dreams')).toBeDefined();

  await press(game, 'Skip');
  await expect(game.button(/Keep my dream.*Keys: 1/)).toBeFocused();
  await page.keyboard.press('Space');
  await press(game, /Continue/);
  expect(await game.hud('keys')).toBe(1);
  expect((await game.stored('dreams')).replaced).toEqual([]);
});

test('a new dream asks once, and Settings brings the old one back', async ({ page, game }) => {
  await game.store({ dreams: runSave(dream({ keys: ['gaps', 'tower'] })) });
  await page.goto('/dreams');
  await press(game, 'New dream', 'Start a new dream', 'Skip');
  expect(await game.hud('keys')).toBe(0);
  await press(game, 'Pause', 'Settings', 'Progress', 'Bring back a game', /Bring this back.*Keys: 2/, 'Done');
  await expect(game.button('Continue 2 of 3 keys')).toBeFocused();
});

test('an overtaken garden is shown beside the newer one, and can be kept', async ({
  page,
  game,
  context,
}) => {
  await game.store({ farm: runSave(garden({ wave: 7 })) });
  await game.start('/farm');
  const other = await context.newPage();
  await other.goto('/farm');
  for (const name of ['New garden', 'Start a new garden']) await other.getByRole('button', { name }).click();
  await expect(game.button(/Continue the newer one Wave 1/)).toBeVisible();
  await press(game, /Keep this one Wave 7/);
  await expect(other.getByRole('button', { name: /Continue the newer one Wave 7/ })).toBeVisible();
  await other.close();
  await page.reload();
  await expect(game.button('Continue wave 7')).toBeVisible();
});

test('importing an old file over a long garden, from pause, is a choice with a way back', async ({
  page,
  game,
}) => {
  await game.store({
    farm: runSave(garden({ wave: 40 })),
    settings: JSON.stringify({ version: 1, data: SLOW_AND_STILL }),
  });
  await game.start('/farm');
  await press(game, 'Pause', 'Settings', 'Progress');
  await page.getByLabel('Progress file').setInputFiles(OLD_FILE);
  await press(game, 'Import it');
  await expect(game.button(/Keep this one Wave 40/)).toBeFocused();
  await press(game, /Use the file’s Wave 1/, 'Done');
  await expect(game.button('Continue wave 1')).toBeFocused();
  expect(await game.stored('settings')).toEqual(SLOW_AND_STILL);
  expect((await game.stored('dreams')).state.keys).toEqual(['gaps']);

  await press(game, 'Settings', 'Progress', 'Bring back a game', /Bring this back Wave 40/, 'Done');
  await expect(game.button('Continue wave 40')).toBeVisible();
});

test('a new device takes a file’s settings too, and asks nothing more', async ({ page, game }) => {
  await page.goto('/basket');
  await press(game, 'Settings', 'Progress');
  await page.getByLabel('Progress file').setInputFiles(OLD_FILE);
  await press(game, 'Import it');
  await expect(page.getByRole('status')).toHaveText('Imported!');
  expect([(await game.stored('settings')).speed, (await game.stored('farm')).state.purse]).toEqual([0.8, 53]);
});

test('a save that cannot be read is exported as it is, with a warning', async ({ page, game }) => {
  const text = '{"version":99,"data":{"hats":3}}';
  await game.store({ farm: text });
  await page.goto('/basket');
  await press(game, 'Settings', 'Progress');
  expect((await exported(page, game.button('Export'))).unreadable).toEqual([{ name: 'farm', text }]);
  await expect(page.getByRole('status')).toContainText('damaged or from a newer version');
});

test('on the embedding page, a game exports only its own saves', async ({ page }) => {
  await page.goto('/embed');
  const farm = page.locator('[data-game="farm"]');
  for (const name of ['Settings', 'Progress']) await farm.getByRole('button', { name }).click();
  const { saves } = await exported(page, farm.getByRole('button', { name: 'Export' }));
  expect(Object.keys(saves)).toEqual([
    'settings',
    'farm',
    'farm-album',
    'farm-gentle',
    'farm-gentle-best',
    'farm-together',
    'farm-home',
  ]);
});
