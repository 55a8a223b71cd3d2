import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { basketSave, garden, runSave } from '../support/saves.js';
import { plugGamepad, test } from './game.js';
import { faults } from './layout.js';
import {
  addPlayer,
  button,
  expectFaces,
  exportFile,
  openFile,
  press,
  savesByFace,
  THREE_PLAYERS,
} from './players.js';
import { installVoice } from './voice.js';

test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

const basketCard = (page) => page.getByRole('link', { name: /Basket/ });

async function witchScores(page) {
  const bests = Object.entries(await savesByFace(page, 'basket'));
  return Object.fromEntries(bests.map(([face, data]) => [face, data?.witch.score ?? 0]));
}

test('a first visit writes nothing, and Space alone leads into ordinary play', async ({ page, game }) => {
  await page.goto('/');
  await expectFaces(page, ['Change Panda']);
  await page.keyboard.press('Space');
  await expect(page.getByAltText('Panda is playing')).toBeVisible();
  await expect(page.getByAltText('Gentle play')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await page.keyboard.press('Space');
  await game.expectScreen('instructions');
  await page.keyboard.press('Space');
  await game.expectScreen('playing');
  await expect(page.getByAltText('Panda is playing')).toBeHidden();
});

test('two players, in two tabs and through a file, never touch each other’s progress', async ({
  page,
  game,
  context,
  browser,
  baseURL,
}) => {
  await game.store({ basket: basketSave({ witch: 900 }), farm: runSave(garden({ wave: 7 })) });
  const brother = await context.newPage();
  await brother.goto('/');
  await expect(basketCard(brother)).toContainText('Best 900');

  await page.goto('/');
  await addPlayer(page, 'Fox');
  await expect(basketCard(page)).toContainText('Best 0');
  await game.start('/basket/witch?seed=1');
  await game.ticks(70);
  await page.goto('/farm');
  await press(page, 'New garden');
  await game.expectScreen('playing');

  await brother.goto('/farm');
  await press(brother, 'Continue wave 7');
  await expect(brother.locator('[data-game]')).toHaveAttribute('data-screen', 'playing');
  await expect(page.getByText('newer one')).toHaveCount(0);
  expect(await witchScores(page)).toEqual({ fox: 5 });
  await brother.close();

  const newTab = await context.newPage();
  await newTab.goto('/');
  await expectFaces(newTab, ['Play as Panda', 'Change Fox']);
  const file = await exportFile(newTab);

  // Another family's tablet, whose first player has the same key and the same face.
  const cousin = await browser.newPage({ reducedMotion: 'reduce' });
  await cousin.goto(baseURL);
  await cousin.evaluate(
    (text) => localStorage.setItem('daydream-arcade:basket', text),
    basketSave({ witch: 40 }),
  );
  for (const heading of ['New player', 'Joins']) {
    await openFile(cousin, file);
    await expect(button(cousin, `${heading} Frog`)).toBeVisible();
    await press(cousin, 'Next');
    await expect(button(cousin, `${heading} Fox`)).toBeVisible();
    await press(cousin, 'Import it', 'Done');
  }
  await expectFaces(cousin, ['Change Panda', 'Play as Frog', 'Play as Fox']);
  await expect(basketCard(cousin)).toContainText('Best 40');
  expect(await witchScores(cousin)).toEqual({ frog: 900, fox: 5 });
  expect(await savesByFace(cousin, 'farm')).toMatchObject({
    frog: { state: { wave: 7 } },
    fox: { state: { wave: 1 } },
  });
  await cousin.close();
});

test('a new device becomes the file’s, removed player and all', async ({ page }) => {
  await page.goto('/');
  await openFile(page, readFileSync(THREE_PLAYERS));
  await press(page, 'Next', 'Next', 'Import it', 'Done');
  await expectFaces(page, ['Change Panda', 'Play as Poppy, gentle']);
  await expect(basketCard(page)).toContainText('Best 360');
  await press(page, 'Add a player', 'Bring back Frog');
  await page.goto('/farm');
  await expect(button(page, 'Continue wave 1')).toBeVisible();
});

test('a file from before there were players opens into the chosen one @slow', async ({ page, game }) => {
  await page.goto('/');
  await addPlayer(page, 'Lion');
  await openFile(page, readFileSync('tests/fixtures/saves/progress-file-v1.json'));
  await expect(page.getByRole('region', { name: 'In this file' })).toContainText(/Goes to\s*Lion/);
  await press(page, 'Import it');
  expect([await witchScores(page), await game.stored('basket')]).toEqual([{ lion: 360 }, undefined]);
});

test('an embed has no players, and takes from the site’s file the one who exported it @slow', async ({
  page,
  game,
}) => {
  await page.goto('/');
  await addPlayer(page, 'Lion', /^Gentle/);
  await page.goto('/basket?embed');
  await game.expectScreen('menu');
  await expect(page.getByAltText(/is playing/)).toHaveCount(0);
  await openFile(page, readFileSync(THREE_PLAYERS));
  await expect(page.getByText('Only the player who exported it')).toBeVisible();
  await press(page, 'Import it');
  expect((await game.stored('basket')).witch.score).toBe(0);
  expect(await savesByFace(page, 'basket')).toEqual({ lion: undefined });
});

test('a run goes on, into her own saves, when another tab changes and removes its player', async ({
  page,
  game,
  context,
}) => {
  await page.goto('/');
  await addPlayer(page, 'Fox');
  await game.start('/basket/witch?seed=1');
  const other = await context.newPage();
  await other.goto('/');
  await press(other, 'Change Fox');
  await other.getByRole('switch').press('Space');
  await press(other, 'Remove player', 'Done');
  await expectFaces(other, ['Change Panda']);

  await game.ticks(70);
  expect(await witchScores(page)).toEqual({ panda: 0, fox: 5 });
  await press(other, 'Add a player', 'Bring back Fox');
  await expectFaces(other, ['Play as Panda', 'Change Fox, gentle']);
});

test('speed is a player’s own, and volumes are the device’s @slow', async ({ page }) => {
  const values = () => page.getByRole('slider').evaluateAll((all) => all.map(({ value }) => value));
  await page.goto('/');
  await addPlayer(page, 'Fox');
  await press(page, 'Settings');
  const before = await values();
  for (const slider of await page.getByRole('slider').all()) await slider.press('ArrowLeft');
  const hers = await values();
  expect(hers.filter((value, index) => value === before[index])).toEqual([]);
  await press(page, 'Done', 'Play as Panda', 'Settings');
  expect(await values()).toEqual([hers[0], hers[1], before[2]]);
});

test('a gamepad adds a gentle player, who is read to', async ({ page, game }) => {
  const voice = await installVoice(page);
  const pad = await plugGamepad(page, game);
  await page.goto('/');
  await button(page, 'Add a player').focus();
  await pad.press('a');
  await expect(button(page, 'Fox')).toBeFocused();
  await pad.press('right', 'a');
  await expect.poll(voice.heard).toEqual(['Pick your animal!', expect.stringContaining('snail')]);
  await pad.press('a');
  await expectFaces(page, ['Play as Panda', 'Change Frog, gentle']);
  await page.goto('/farm');
  await expect(page.getByAltText('Gentle play')).toBeVisible();
});

test('a name stays short, harmless text, typed or in a file', async ({ page }) => {
  await page.goto('/');
  await press(page, 'Change Panda');
  await page.getByLabel('Name').pressSequentially('Pip p Jo');
  await page.keyboard.press('Enter');
  await expectFaces(page, ['Change Pip p Jo']);

  const names = [
    ['<img src=x onerror=alert(1)>', '<img src=x o'],
    ['🦊'.repeat(40), '🦊'.repeat(12)],
    ['e\u0301'.repeat(12), 'é'.repeat(12)],
    ['W'.repeat(500), 'W'.repeat(12)],
  ];
  for (const [name, shown] of names) {
    await press(page, /^Change/);
    await page.getByLabel('Name').fill(name);
    await press(page, 'Done');
    await expect(page.locator('bdi')).toHaveText(shown);
    expect(await faults(page)).toEqual([]);

    await openFile(page, readFileSync(THREE_PLAYERS, 'utf8').replace(/"name": ?""/, `"name":"${name}"`));
    await expect(page.getByRole('region', { name: 'In this file' }).locator('bdi')).toHaveText([
      shown,
      shown,
    ]);
    expect(await faults(page)).toEqual([]);
    await press(page, 'Cancel', 'Done');
  }
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('any player’s progress wakes the grown-ups’ corner @slow', async ({ page, game }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await game.store({ 'player-1:basket': basketSave({ witch: 5 }) });
  await page.goto('/');
  await expectFaces(page, ['Change Panda', 'Play as Fox']);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});
