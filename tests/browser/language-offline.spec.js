import { expect } from '@playwright/test';
import { GAMES, isNextRelease, pressOnToPlay, test, untilKept } from './hosted.js';

// In one worker, which builds once.
test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce', serviceWorkers: 'allow' });

/** The files of words that are kept, such as `farm.card.de`. */
const keptWords = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().flatMap(({ url }) => /words\.(.*)-[\w-]{8}\.js/.exec(url)?.[1] ?? []);
  });
const languagesOf = (words) => [...new Set(words.map((name) => name.slice(-2)))];

async function expectToPlayOffline(page, host, language) {
  host.isDown = () => true;
  for (const path of GAMES) {
    await page.goto(host.address(path));
    await pressOnToPlay(page);
    await expect(page.locator('[data-game]')).toHaveAttribute('lang', language);
  }
}

test('only the language in use is kept, a new choice is kept too, and both play offline @slow', async ({
  page,
  host,
  game,
}) => {
  await page.goto(host.address('/?lang=de'));
  await untilKept(page);
  const german = await keptWords(page);
  expect(languagesOf(german)).toEqual(['de']);

  await game.button('Einstellungen').click();
  await game.button('Sprache').click();
  await game.button('Français').click();
  await expect.poll(() => keptWords(page)).toHaveLength(2 * german.length);
  await expectToPlayOffline(page, host, 'fr');

  // A link to a language that was never kept still plays.
  await page.goto(host.address('/farm?lang=id'));
  await pressOnToPlay(page);
  await expect(page.locator('[data-game]')).toHaveAttribute('lang', 'fr');
});

test('a new release brings the language in use with it @slow', async ({ page, host, builds }) => {
  await page.goto(host.address('/?lang=es'));
  await untilKept(page);
  host.folder = builds.next;
  await page.goto(host.address('/'));
  await page.locator('.dda-lobby footer button').click();
  await expect(isNextRelease(page)).toBeAttached();
  await expectToPlayOffline(page, host, 'es');
  expect(languagesOf(await keptWords(page))).toEqual(['es']);
});
