import { expect } from '@playwright/test';
import { JOURNEY } from '../../src/games/basket/adventure/journey.ts';
import { planFor } from '../../src/games/basket/adventure/rules/plan.ts';
import { expert, inputsFor } from '../bots/adventurer.js';
import { test } from './game.js';
import { expectFitsEverywhere } from './layout.js';

test.use({ viewport: { width: 568, height: 320 }, hasTouch: true });

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight' };
const upTo = (id) =>
  JOURNEY.slice(
    0,
    JOURNEY.findIndex((station) => station.id === id),
  );
const journeyTo = (id) =>
  JSON.stringify({
    version: 1,
    data: { ordinary: Object.fromEntries(upTo(id).map((each) => [each.id, 1])), gentle: {} },
  });

/** The expert bot's keys, as [key, ticks] in turn. */
function keysFor(station) {
  const spells = [];
  for (const { held } of inputsFor(station, 'wide', expert())) {
    const key = KEYS[held[0]];
    if (spells.length > 0 && spells.at(-1)[0] === key) spells.at(-1)[1] += 1;
    else spells.push([key, 1]);
  }
  return spells;
}

/** Space leads from the map to the next stop's card, and on into play. */
async function setOut(page, game) {
  await page.goto('/basket/adventure');
  await game.expectScreen('map');
  await expect(page.locator('[data-main]')).toBeFocused();
  await page.keyboard.press('Space');
  await game.expectScreen('instructions');
  await game.untilListening();
  await page.keyboard.press('Space');
  await game.expectScreen('playing');
}

/** In short steps, because what follows a try does not wait long. */
async function playOut(page, game) {
  while (await page.locator('[data-screen="playing"]').count()) await game.ticks(30);
}

test('a first visit wins the first stop with real keys, and keeps its stars through a reload', async ({
  page,
  game,
}) => {
  await setOut(page, game);
  await game.firstTick();
  for (const [key, ticks] of keysFor(JOURNEY[0])) {
    if (key) await page.keyboard.down(key);
    await game.ticks(ticks);
    if (key) await page.keyboard.up(key);
  }
  await game.ticks(30);
  await game.expectScreen('results');
  expect(await game.hud('stars')).toBe(3);
  await page.reload();
  await expect(page.locator('[data-stop="unicorn-2"]')).toBeFocused();
  expect(await game.stored('basket-adventure')).toEqual({ ordinary: { 'unicorn-1': 3 }, gentle: {} });
  expect(await game.stored('basket')).toBeUndefined();
});

test('a failed try starts again by itself, unless nobody was playing', async ({ page, game }) => {
  await setOut(page, game);
  await game.firstTick();
  await page.touchscreen.tap(284, 200);
  await playOut(page, game);
  await expect(page.getByRole('heading', { name: 'Once more!' })).toBeVisible();
  await game.expectScreen('playing');
  expect([await game.hud('goal'), await game.hud('lives')]).toEqual([0, 3]);

  await playOut(page, game);
  await expect(page.getByRole('heading', { name: 'Try again!' })).toBeVisible();
  expect(await game.stored('basket-adventure')).toBeUndefined();
});

test('the basket stays at a stop that was left without a star, though it has one from before', async ({
  page,
  game,
}) => {
  await game.store({ 'basket-adventure': journeyTo('unicorn-3') });
  await page.goto('/basket/adventure');
  await page.locator('[data-stop="unicorn-1"]').click();
  await game.button('Go!').click();
  await game.button('Pause').click();
  await game.button('Map').click();
  await expect(page.locator('[data-stop="unicorn-1"]')).toHaveAttribute('data-main');
});

test('a stop’s card and results fit every screen @slow', async ({ page, game }) => {
  const station = JOURNEY.find(
    (each) => planFor(each, 'wide', [{ isGentle: false }]).script.goal.kind === 'orders',
  );
  await game.store({ 'basket-adventure': journeyTo(station.id) });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/basket/adventure');
  await page.locator(`[data-stop="${station.id}"]`).click();
  await expectFitsEverywhere(page);
  await game.button('Go!').click();
  await game.expectScreen('playing');
  await playOut(page, game);
  await game.expectScreen('results');
  await expectFitsEverywhere(page);
});
