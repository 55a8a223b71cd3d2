import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { basketSave } from '../support/saves.js';
import { test } from './game.js';
import { expectFitsEverywhere } from './layout.js';
import { addPlayer, button, openFile, press, THREE_PLAYERS } from './players.js';
import { EVERY_VOICE, installVoice } from './voice.js';

test.use({ reducedMotion: 'reduce' });

const WIDEST_NAME = 'W'.repeat(12);

test('the lobby fits every screen with one player and with six @slow', async ({ page, game }) => {
  await game.store({ basket: basketSave({ witch: 900 }) });
  await page.goto('/');
  await expect(button(page, 'Add a player')).toBeVisible();
  await expectFitsEverywhere(page);
  for (const animal of ['Fox', 'Frog', 'Lion', 'Pig', 'Cat']) await addPlayer(page, animal);
  await expect(button(page, 'Add a player')).toHaveCount(0);
  await press(page, 'Change Cat');
  await page.getByLabel('Name').fill(WIDEST_NAME);
  await press(page, 'Done');
  await expectFitsEverywhere(page);
});

test('adding, changing and removing a player fit every screen @slow', async ({ page }) => {
  await installVoice(page, EVERY_VOICE);
  await page.goto('/');
  for (const [screen, ...presses] of [
    ['Pick your animal', 'Add a player'],
    ['Snail or rocket?', 'Fox'],
    ['This is me', /^Gentle/, /^Change Fox/],
    ['Bye for now!', 'Remove player'],
  ]) {
    await press(page, ...presses);
    await expect(page.getByRole('region', { name: screen })).toBeVisible();
    await expectFitsEverywhere(page);
  }
});

test('importing players fits every screen @slow', async ({ page }) => {
  await page.goto('/');
  await openFile(page, readFileSync(THREE_PLAYERS, 'utf8').replace(/"name": ?""/, `"name":"${WIDEST_NAME}"`));
  await expect(button(page, 'Next')).toBeVisible();
  await expectFitsEverywhere(page);
});

/** The letters and controls that a face lies over. */
function coveredBy(face) {
  const box = face.getBoundingClientRect();
  return [...document.querySelectorAll('.dda-word > span, button, a')]
    .filter((each) => {
      const { left, right, top, bottom, height } = each.getBoundingClientRect();
      // A letter has a blank above it.
      const inkTop = each.matches('span') ? top + height / 8 : top;
      return left < box.right && box.left < right && inkTop < box.bottom && box.top < bottom;
    })
    .map((each) => each.ariaLabel ?? each.textContent);
}

for (const id of ['basket', 'farm', 'dreams']) {
  test(`the face keeps clear of everything on the ${id} menu @slow`, async ({ page }) => {
    await page.goto(`/${id}`);
    const face = page.getByAltText('Panda is playing');
    await expect(page.locator('[data-main]')).toBeVisible();
    await expectFitsEverywhere(page, async () => {
      await expect(face).toBeInViewport({ ratio: 1 });
      expect(await face.evaluate(coveredBy), JSON.stringify(page.viewportSize())).toEqual([]);
    });
  });
}
