import { expect } from '@playwright/test';
import { JOURNEY } from '../../src/games/basket/adventure/journey.ts';
import { KEEPSAKES } from '../../src/games/basket/prizes/save.ts';
import { plugGamepad, test } from './game.js';
import { expectFitsEverywhere } from './layout.js';
import { addPlayer, savesByFace } from './players.js';
import { byKey, join } from './together.js';
import { installVoice } from './voice.js';

test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

const saved = (data) => JSON.stringify({ version: 1, data });
const journeyOf = (count) =>
  saved({ ordinary: Object.fromEntries(JOURNEY.slice(0, count).map(({ id }) => [id, 2])), gentle: {} });
const jarOf = (treats, more) => saved({ ...KEEPSAKES.empty, treats, ...more });
const stop = (page, id) => page.locator(`[data-stop="${id}"]`);

test('a pad turns the map’s pages, and a closed stop stays closed', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  for (const won of [2, 5]) {
    await game.store({ 'basket-adventure': journeyOf(won) });
    await page.goto('/basket/adventure');
    await expect(stop(page, JOURNEY[won].id)).toBeFocused();
  }
  await stop(page, 'animal-2').press('Space');
  await game.expectScreen('map');

  await game.button('To Unicorn Land').focus();
  await pad.press('a');
  await expect(stop(page, 'unicorn-1')).toBeInViewport();
  await expect(game.button('To Animal Kingdom')).toBeFocused();
  await pad.press('left', 'a');
  await game.expectScreen('instructions');
});

test('the party is owed until it is left, and can be held again', async ({ page, game }) => {
  const party = page.getByRole('region', { name: 'The party' });
  await game.store({ 'basket-adventure': journeyOf(20) });
  await page.goto('/basket/adventure');
  await expect(party).toBeVisible();
  await page.reload();
  await expect(party).toBeVisible();
  await game.untilListening();
  await page.keyboard.press('Space');
  await expect(party).toHaveCount(0);

  await page.reload();
  for (const name of ['To Animal Kingdom', 'To Funky Land', 'To Witch Land', 'Watch the party'])
    await game.button(name).press('Space');
  await expect(party).toBeVisible();
});

test('two fill both jars, and a reload in the middle of a run spills nothing', async ({ page, game }) => {
  await page.goto('/');
  await addPlayer(page, 'Fox');
  await page.goto('/basket/witch?seed=3');
  await join(page, byKey(page, 'a'), byKey(page, 'ArrowLeft'));
  await game.button(/to start/).click();
  await game.expectScreen('playing');
  await game.firstTick();
  await game.ticks(12 * 60);
  const shares = await page.locator('[data-hud="caught"]').allTextContents();
  const caught = Number(shares[0]) + Number(shares[1]);
  expect(caught % 10).toBeGreaterThan(0);
  await page.reload();
  expect((await savesByFace(page, 'basket-prizes')).fox.treats).toBe(caught);
  expect((await game.stored('basket-prizes')).treats).toBe(caught);
});

test.describe('fits every screen @slow', () => {
  test('the menu’s doors, and the dressing room for two', async ({ page, game }) => {
    await installVoice(page);
    await game.store({ 'basket-adventure': journeyOf(7), 'basket-prizes': jarOf(700) });
    await page.goto('/basket?players=2&gentle');
    await expect(game.button('Adventure')).toBeVisible();
    await expectFitsEverywhere(page);
    await game.button('Dressing room: something new').click();
    await expect(game.button('Party hat')).toBeFocused();
    await game.untilListening();
    await game.button('Player 2').click();
    await game.button('Bunny ears').dblclick();
    await game.button('Pirate hat. Treats: 700 of 16,000').press('Space');
    expect((await game.stored('basket-prizes')).choices).toMatchObject([{ hat: null }, { hat: 'bunny' }]);
    await expectFitsEverywhere(page);
  });

  test('both of the map’s roads', async ({ page, game }) => {
    await installVoice(page);
    const gentle = JSON.parse(journeyOf(14)).data.ordinary;
    await game.store({ 'basket-adventure': saved({ ordinary: {}, gentle }) });
    await page.goto('/basket/adventure?gentle');
    await expect(stop(page, 'funky-5')).toBeFocused();
    await expectFitsEverywhere(page);
    await game.button('To Animal Kingdom').click();
    await expectFitsEverywhere(page);
  });

  test('results with a new prize', async ({ page, game }) => {
    await game.store({ 'basket-prizes': jarOf(34_990) });
    await game.start('/basket/witch?seed=3');
    await game.ticks(60 * 60);
    await expect(game.button('Wear your new prize: Golden weave')).toBeVisible();
    await expectFitsEverywhere(page);
  });
});
