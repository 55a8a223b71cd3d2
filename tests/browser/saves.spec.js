import { expect } from '@playwright/test';
import { basketSave, garden, runSave } from '../support/saves.js';
import { test } from './game.js';

test.use({ viewport: { width: 480, height: 270 } });

const KEY = 'daydream-arcade:basket';
const storedTexts = (page) => page.evaluate(() => Object.values(localStorage));

async function scoreFive(page, game) {
  await game.start('/basket/witch?seed=1');
  await game.ticks(70);
  await page.keyboard.press('Escape');
}

for (const [trouble, text] of [
  ['damaged', '{"version":1,"da'],
  ['newer', '{"version":3,"data":{}}'],
]) {
  test(`a ${trouble} save neither blocks play nor is destroyed @slow`, async ({ page, game }) => {
    await page.goto('/');
    await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, text]);
    await page.goto('/basket');
    await expect(page.getByRole('status')).toContainText(
      trouble === 'newer' ? 'newer version' : 'could not be read',
    );
    await scoreFive(page, game);
    expect([await game.hud('score'), await storedTexts(page)]).toEqual([5, expect.arrayContaining([text])]);
  });
}

test('with storage really full, a sign shows in play, the pause promises nothing, and room saves it all', async ({
  page,
  game,
}) => {
  await game.store({ farm: runSave(garden({ wave: 3 })) });
  await game.start('/farm');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // That much does not fit; half of it may.
      }
    }
  });
  while (!(await page.getByText('is in bloom').count())) {
    await page.keyboard.press('Space');
    await game.ticks(120);
  }
  await game.expectScreen('playing');
  await expect(page.getByRole('status').filter({ hasText: 'Not being saved' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Leave unsaved')).toBeVisible();

  await page.evaluate(() => localStorage.removeItem('filler'));
  await page.keyboard.press('Escape');
  await game.ticks(130);
  await expect(page.getByText('Not being saved')).toHaveCount(0);
  expect((await game.stored('farm-album')).usual.daisy).toBe(1);
});

test('a best made in another tab mid-run survives this one’s @slow', async ({ page, game, context }) => {
  await game.start('/basket/witch?seed=1');
  const other = await context.newPage();
  await other.goto('/');
  await other.evaluate((entry) => localStorage.setItem(...entry), [KEY, basketSave({ funky: 700 })]);
  await expect.poll(() => storedTexts(page)).toContain(basketSave({ funky: 700 }));
  await game.ticks(70);
  expect(await storedTexts(page)).toContain(basketSave({ funky: 700, witch: 5 }));
});

test('a best made in another tab mid-run is the one to beat', async ({ page, game, context }) => {
  await scoreFive(page, game);
  const other = await context.newPage();
  await other.goto('/favicon.svg');
  await other.evaluate((entry) => localStorage.setItem(...entry), [KEY, basketSave({ witch: 4000 })]);
  await game.button('Resume').click();
  await game.countIn();
  while ((await game.hud('lives')) > 0) await game.ticks(600);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('Best 4,000');
});
