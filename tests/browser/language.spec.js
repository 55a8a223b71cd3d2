import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './game.js';

test.use({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });

const expectLanguage = async (page, language) => {
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await expect(page.locator('.dda')).toHaveAttribute('lang', language);
};

/** The languages whose words the page asks for. */
function watchLanguages(page) {
  const languages = new Set();
  page.on('request', (request) => {
    const [, language] = /words\..*\.(\w\w)-[\w-]{8}\.js/.exec(request.url()) ?? [];
    if (language) languages.add(language);
  });
  return languages;
}

async function choose(page, settings, tab, language) {
  await page.getByRole('button', { name: settings }).click();
  await page.getByRole('button', { name: tab }).click();
  await page.getByRole('button', { name: language }).click();
}

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('the site is in Portuguese, downloads nothing else, and saves no choice', async ({ page, game }) => {
    const languages = watchLanguages(page);
    await page.goto('/');
    await expectLanguage(page, 'pt');
    await page.getByRole('link', { name: /Sítio das Flores/ }).click();
    await game.expectScreen('menu');
    await expect(page).toHaveTitle('Sítio das Flores · Daydream Arcade');
    expect([...languages]).toEqual(['pt']);
    expect(await game.stored('language')).toBeUndefined();
  });

  test('a choice that was saved comes first, and its words are asked for before the scripts arrive', async ({
    page,
    game,
  }) => {
    await game.store({ language: readFileSync('tests/fixtures/saves/language-v1.json', 'utf8') });
    const languages = watchLanguages(page);
    await page.route('**/assets/shared-*', () => {});
    await page.goto('/farm/index.html', { waitUntil: 'commit' });
    await expect.poll(() => [...languages]).toEqual(['de']);
  });

  test('a frame is English unless its address says otherwise, and saves no choice', async ({
    page,
    game,
  }) => {
    await page.goto('/farm?embed');
    await expectLanguage(page, 'en');
    await page.goto('/farm?embed&lang=id');
    await expectLanguage(page, 'id');
    expect(await game.stored('language')).toBeUndefined();
  });
});

test('?lang= is a choice that lasts, and one that names no language of ours is not', async ({ page }) => {
  await page.goto('/basket/witch?lang=fr-CA');
  await expect(page).toHaveTitle('Pays des Sorcières · Petit Panier Gourmand · Daydream Arcade');
  await page.goto('/?lang=klingon');
  await expectLanguage(page, 'fr');
});

test('the settings change the language in mid-run, in a second tab too, and a reload keeps it', async ({
  page,
  game,
}) => {
  await game.start('/basket/witch?seed=1&lang=en');
  await game.ticks(240);
  await page.keyboard.press('Escape');
  await game.untilListening();
  const other = await page.context().newPage();
  await other.goto('/');
  await expectLanguage(other, 'en');
  const canvas = await page.locator('canvas').elementHandle();

  await choose(page, 'Settings', 'Language', 'Español');
  await expectLanguage(page, 'es');
  await expectLanguage(other, 'es');
  await expect(page.getByRole('button', { name: 'Español' })).toBeFocused();
  await game.expectScreen('paused');
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);

  await expect(page).toHaveURL('/basket/witch?seed=1');
  await page.reload();
  await expectLanguage(page, 'es');
});

test('a language that does not arrive is not chosen, and the settings say why', async ({ page, game }) => {
  await page.route('**/words.dreams.de-*', (route) => route.abort());
  await page.goto('/farm');
  await choose(page, 'Settings', 'Language', 'Deutsch');
  await expect(page.getByText('That language did not arrive.')).toBeVisible();
  await expectLanguage(page, 'en');
  expect(await game.stored('language')).toBeUndefined();
});
