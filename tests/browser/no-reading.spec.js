import { expect } from '@playwright/test';
import { test } from './game.js';
import { speak } from './languages.js';
import { expectFitsEverywhere } from './layout.js';
import { EVERY_VOICE, installVoice } from './voice.js';

const FIRST_PAGE = 'Every night, P.J. slept soundly under his magic blanket.';
const SECOND_PAGE = 'Until Lunafur crept in, and stole it away!';

async function openStory(page, game, address) {
  await page.goto(address);
  await game.button('New dream').click();
  await game.expectScreen('story');
}

test.describe('reading aloud', () => {
  test('is on in gentle play, follows the page, and can be heard again', async ({ page, game }) => {
    const voice = await installVoice(page);
    await openStory(page, game, '/dreams?gentle');
    await expect.poll(voice.saying).toBe(FIRST_PAGE);
    await page.keyboard.press('Space');
    await expect.poll(voice.saying).toBe(SECOND_PAGE);
    await voice.finish();
    await game.button('Hear it again').click();
    await expect.poll(voice.saying).toBe(SECOND_PAGE);
    await expect(game.button('Next')).toBeFocused();

    await game.button('Settings').click();
    await expect.poll(voice.saying).toBe(null);
  });

  test('is a setting in ordinary play, and reads the signs', async ({ page, game }) => {
    const voice = await installVoice(page);
    await openStory(page, game, '/dreams');
    await expect(game.button('Hear it again')).toHaveCount(0);
    expect(await voice.heard()).toEqual([]);

    await game.button('Settings').click();
    await page.getByRole('switch', { name: 'Read aloud' }).click();
    await game.button('Done').click();
    await expect.poll(voice.saying).toBe(FIRST_PAGE);
    await game.button('Skip').click();
    await game.expectScreen('playing');
    await game.firstTick();
    await game.ticks(10);
    await expect.poll(voice.saying).toBe('Run');
  });

  const FAR = { name: 'On a server', lang: 'en-US', localService: false, default: true };
  const FRENCH = { name: 'French', lang: 'fr-FR', localService: true };

  test('uses only a voice that is on the device', async ({ page, game }) => {
    const voice = await installVoice(page, [
      FAR,
      FRENCH,
      { name: 'Here', lang: 'en_AU', localService: true },
    ]);
    await openStory(page, game, '/dreams?gentle');
    await expect.poll(voice.voicesUsed).toEqual(['Here']);
  });

  test('takes the voice of the language, and is silent in a language that has none', async ({
    page,
    game,
  }) => {
    const voice = await installVoice(
      page,
      EVERY_VOICE.filter(({ lang }) => lang !== 'fr'),
    );
    await page.goto('/');
    await game.button('Add a player').click();
    await expect.poll(voice.saying).toBe('Pick your animal!');
    await speak(page, 'de');
    await expect.poll(voice.saying).toBe('Wähl dein Tier!');
    await speak(page, 'fr');
    await expect.poll(voice.saying).toBeNull();
    await expect(page.locator('.dda-again')).toHaveCount(0);
    expect(await voice.voicesUsed()).toEqual(['en', 'de']);
  });

  test('says nothing, and offers nothing, where there is no such voice', async ({ page, game }) => {
    const voice = await installVoice(page, [FAR, FRENCH]);
    await openStory(page, game, '/dreams?gentle');
    await game.button('Settings').click();
    await expect(page.getByRole('switch')).toHaveCount(1);
    await expect(game.button('Hear it again')).toHaveCount(0);
    expect(await voice.voicesUsed()).toEqual([]);
  });

  test.describe(() => {
    test.use({ reducedMotion: 'reduce' });

    test('fits the story and the settings on every screen @slow', async ({ page, game }) => {
      await installVoice(page, EVERY_VOICE);
      await openStory(page, game, '/dreams?gentle');
      await expectFitsEverywhere(page);
      await game.button('Settings').click();
      await expectFitsEverywhere(page);
    });
  });
});

test('after a few idle seconds a hand points at the main button, and a press puts it away', async ({
  page,
}) => {
  await page.goto('/farm');
  const hand = page.locator('.dda-hand');
  await expect(page.locator('[data-main]')).toBeFocused();
  await expect(hand).toBeHidden();
  await expect(hand).toBeVisible();
  const tip = await hand.evaluate(({ offsetLeft, offsetTop, offsetWidth }) => [
    offsetLeft + offsetWidth * 0.39,
    offsetTop,
  ]);
  expect(
    await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest('[data-main]') !== null, tip),
  ).toBe(true);
  await page.keyboard.press('ArrowRight');
  await expect(hand).toBeHidden();
});

test('the lobby’s moon wakes at a tap, and goes back to sleep', async ({ page }) => {
  await page.goto('/');
  const moon = page.locator('.dda-moon');
  const asleep = await moon.getAttribute('src');
  await page.mouse.click(230, 150);
  await expect(moon).not.toHaveAttribute('src', asleep);
  await expect(moon).toHaveAttribute('src', asleep);
});
