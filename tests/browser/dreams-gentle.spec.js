import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SCREENS } from '../support/dream-screens.js';
import { PHONE, test } from './game.js';
import { createFingers, placeOn } from './hands.js';
import { expectFits, expectFitsEverywhere } from './layout.js';

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');

test.use(PHONE);

async function dreamOn({ page, game }, saves) {
  await game.store(saves);
  await page.goto('/dreams?gentle&seed=1');
  await game.button(/^Continue/).tap();
  await game.expectScreen('playing');
  await game.firstTick();
}

test('two resting thumbs carry a gentle dream over the gaps, and the ordinary dream is untouched', async ({
  page,
  game,
}) => {
  const saves = { dreams: fixture('dreams-v2'), 'dreams-gentle': fixture('dreams-gentle-v1') };
  await dreamOn({ page, game }, saves);
  const fingers = await createFingers(page);
  await fingers.land(0, await placeOn(game.button('Run right')));
  await fingers.land(1, await placeOn(game.button(/^Jump/)));
  await game.ticks(18 * 60);

  expect((await game.stored('dreams-gentle')).state.reached).toContain('gaps/wind');
  expect(await game.stored('dreams')).toEqual(JSON.parse(saves.dreams).data);
  expect(await game.stored('dreams-records')).toBeUndefined();
});

test('the gentle HUD has no hearts, the pause has no assists, and both fit', async ({ page, game }) => {
  // Afresh each time, because turning a screen pauses the game.
  for (const { viewport } of SCREENS.filter(({ name }) => /small|sideways tablet/.test(name))) {
    await page.setViewportSize(viewport);
    await dreamOn({ page, game }, { 'dreams-gentle': fixture('dreams-gentle-v1') });
    await game.ticks(60);
    await expect(page.locator('[data-hud="clouds"]')).toBeVisible();
    await expect(page.locator('[data-hud="hearts"]')).toHaveCount(0);
    await expect(page.locator('.dda-thumbs')).toHaveAttribute('data-cue');
    await expectFits(page);
  }

  await game.button('Pause').tap();
  await expect(game.button('Back to the doors')).toBeVisible();
  await expect(page.getByText('Endless clouds')).toHaveCount(0);
  await expectFitsEverywhere(page);
});
