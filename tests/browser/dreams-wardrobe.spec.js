import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { newProgress } from '../../src/games/dreams/rules/room/progress.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { keystrokes } from '../bots/dream-keys.js';
import { createDreamer, newDream } from '../bots/dreamer.js';
import { runSave } from '../support/saves.js';
import { test } from './game.js';
import { expectFitsEverywhere } from './layout.js';
import { CODE } from './shelf.js';

test.use({ reducedMotion: 'reduce' });

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
const FRESH_DREAM = runSave(newProgress(), 4);
const STARRY_BLUE = [0x4f, 0x7c, 0xf0];

function wardrobe(changes) {
  const { version, data } = JSON.parse(fixture('dreams-wardrobe-v1'));
  return JSON.stringify({ version, data: { ...data, ...changes } });
}

/** Whether the game's own canvas shows P.J. in the starry pyjamas. */
function isInStarry(page) {
  return page.locator('canvas.dda-canvas').evaluate((canvas, colour) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (colour.every((level, channel) => Math.abs(data[at + channel] - level) <= 1)) count += 1;
    return count > 10;
  }, STARRY_BLUE);
}

test('old stars open the wardrobe, and what is put on in a pause is worn at once, in gentle play too', async ({
  page,
  game,
}) => {
  await page.goto('/dreams');
  await expect(game.button('New dream')).toBeVisible();
  await expect(game.button('Wardrobe')).toHaveCount(0);

  await game.store({
    dreams: FRESH_DREAM,
    'dreams-gentle': runSave(newProgress(), 3),
    'dreams-records': fixture('dreams-records-v1'),
  });
  await game.start('/dreams');
  await game.ticks(30);
  expect(await isInStarry(page)).toBe(false);
  await expect(page.locator('.dda-prize-news')).toHaveCount(0);

  await page.keyboard.press('Escape');
  await game.untilListening();
  await game.button('Wardrobe: something new').click();
  await expect(game.button('Starry pyjamas')).toBeFocused();
  await game.untilListening();
  await game.button('Starry pyjamas').dblclick();
  await game.button('Superhero pyjamas. Feathers: 0 of 100').click({ force: true });
  await expect(game.button('Starry pyjamas')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('Escape');
  await game.expectScreen('paused');
  await expect(page.getByRole('button', { name: 'Wardrobe', exact: true })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect.poll(() => isInStarry(page)).toBe(true);

  await game.start('/dreams?gentle');
  await expect.poll(() => game.ticks(5).then(() => isInStarry(page))).toBe(true);
});

test('an outfit is worn in a room that somebody has made', async ({ page, game }) => {
  await game.store({ 'dreams-wardrobe': fixture('dreams-wardrobe-v1') });
  await game.start(`/dreams/room#${CODE}`);
  await expect.poll(() => game.ticks(5).then(() => isInStarry(page))).toBe(true);
});

test('the fifteenth feather shows its prize while play goes on, and a new dream keeps it', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const feathers = Array.from({ length: 14 }, (_, index) => `tower/${index}`);
  await game.store({ dreams: FRESH_DREAM, 'dreams-wardrobe': wardrobe({ feathers }) });
  await game.start('/dreams');
  const dreamer = createDreamer(newDream());
  dreamer.cross(0, {});
  const shown = page.getByRole('img', { name: 'Bunny nightcap' }).waitFor();
  for (const [index, { up, down, ticks }] of keystrokes([...dreamer.inputs, NO_INPUT]).entries()) {
    for (const key of up) await page.keyboard.up(key);
    for (const key of down) await page.keyboard.down(key);
    await game.ticks(index === 0 ? ticks - 1 : ticks);
  }
  await shown;
  await game.expectScreen('playing');
  await expect(page.locator('.dda-prize-news')).toHaveCount(0);

  await page.reload();
  await game.button('New dream').click();
  await game.untilListening();
  await game.button('Start a new dream').click();
  await game.button('Skip').click();
  await game.expectScreen('playing');
  expect((await game.stored('dreams')).state.feathers).toEqual([]);
  expect((await game.stored('dreams-wardrobe')).feathers.length).toBeGreaterThanOrEqual(15);
});

test('two dress one at a time, and it fits every screen', { tag: '@slow' }, async ({ page, game }) => {
  await game.store({ dreams: FRESH_DREAM, 'dreams-wardrobe': fixture('dreams-wardrobe-v1') });
  await page.goto('/dreams?players=2');
  await expect(game.button('Wardrobe')).toBeVisible();
  await expectFitsEverywhere(page);
  await game.button('Wardrobe').click();
  await expect(game.button('Done')).toBeVisible();
  await game.untilListening();
  await game.button('His sister').click();
  await game.button('Bunny nightcap').click();
  expect((await game.stored('dreams-wardrobe')).outfits).toEqual([
    { nightcap: 'bunny', pyjamas: 'starry' },
    { nightcap: 'bunny', pyjamas: null },
  ]);
  await expectFitsEverywhere(page);

  await game.button('Done').click();
  await game.button('Continue').click();
  await game.button('Pause').click();
  await expect(game.button('Wardrobe')).toBeVisible();
  await expectFitsEverywhere(page);
});
