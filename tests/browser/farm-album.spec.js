import { expect } from '@playwright/test';
import { FULL, HALF_GROWN } from '../games/farm/home/gardens.js';
import { plugGamepad, test } from './game.js';
import { brokenPictures } from './hosted.js';
import { expectFitsEverywhere } from './layout.js';
import { installVoice } from './voice.js';

test.use({ viewport: { width: 750, height: 342 }, reducedMotion: 'reduce' });

const storeHome = (game, data) => game.store({ 'farm-home': JSON.stringify({ version: 1, data }) });
const tab = (page, name) => page.getByRole('button', { name, exact: true });

/** Notes which of the parts that hold home's art are asked for. */
function watchParts(page) {
  const parts = [];
  page.on('request', (request) =>
    parts.push(...(/\/(album|wardrobe|yard)-/.exec(request.url())?.slice(1) ?? [])),
  );
  return parts;
}

test('a newcomer has the album’s first page alone, and downloads none of home’s art', async ({
  page,
  game,
}) => {
  const parts = watchParts(page);
  await page.goto('/farm');
  await game.button('Album').click();
  await expect(page.getByText('0 of 16 found.')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Album pages' })).toHaveCount(0);
  await game.button('Done').click();
  await game.button('New garden').click();
  await game.expectScreen('playing');
  await game.firstTick();
  expect(parts).toEqual([]);
});

test('the album opens from home, turns by gamepad and keys, and reads its cards aloud', async ({
  page,
  game,
}) => {
  const voice = await installVoice(page);
  const pad = await plugGamepad(page, game);
  await storeHome(game, HALF_GROWN);
  await page.goto('/farm/home?gentle');
  await game.button('Album').click();
  await expect(tab(page, 'Flowers')).toHaveAttribute('aria-pressed', 'true');
  await pad.press('left');
  await expect(tab(page, 'Animals')).toBeFocused();
  await pad.press('a');
  await expect.poll(voice.saying).toBe('Animals. 5 of 10 found. They come for what they like!');
  await expect(game.button('Who is this? It likes: Foxglove, Strawberries.')).toBeVisible();

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await game.button(/^Poppy\./).press('Space');
  await expect.poll(voice.saying).toBe('Poppy. It grows from Daisy and Tulip.');
  expect(await brokenPictures(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(game.button('Album')).toBeFocused();
});

test('the album’s pages fit everywhere @slow', async ({ page, game }) => {
  await storeHome(game, FULL);
  await page.goto('/farm');
  await game.button('Album').click();
  await tab(page, 'Home flowers').click();
  await expectFitsEverywhere(page);
});

test('her outfit is on the menu, and her paint on the cottage during a wave', async ({ page, game }) => {
  const parts = watchParts(page);
  await storeHome(game, { ...FULL, look: { paint: 'lilacPaint', hat: 'crown', costume: null } });
  await game.start('/farm');
  await expect.poll(() => parts.toSorted((a, b) => a.localeCompare(b))).toEqual(['wardrobe', 'yard']);
  const lilacShare = async () => {
    await game.ticks(1);
    return page.locator('canvas').evaluate((canvas) => {
      // About half of this is the cottage’s roof, which is orange thatch until it is painted.
      const { width, height } = canvas;
      const { data } = canvas
        .getContext('2d')
        .getImageData(width * 0.14, height * 0.2, width * 0.14, height * 0.12);
      let lilac = 0;
      for (let at = 0; at < data.length; at += 4)
        if (data[at + 2] > data[at] && data[at] > data[at + 1]) lilac++;
      return lilac / (data.length / 4);
    });
  };
  await expect.poll(lilacShare).toBeGreaterThan(0.3);

  await page.goto('/farm');
  await expect(page.locator('.dda-farm-bed > img')).toHaveAttribute('src', /id="violet"/);
  expect(await brokenPictures(page)).toEqual([]);
});
