// The screens that lie between the others, and that no spec of their own measures.
import { expect } from '@playwright/test';
import { JOURNEY } from '../../src/games/basket/adventure/journey.ts';
import { planFor } from '../../src/games/basket/adventure/rules/plan.ts';
import { dream, runSave } from '../support/saves.js';
import { test } from './game.js';
import { expectFitsEverywhere, expectPlayFits } from './layout.js';
import { CODE, NAME, press, winStarter } from './shelf.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 640, height: 360 } });

/** Each size starts a run afresh, so these are only the tightest of each shape. */
const TIGHT = [
  [320, 360],
  [568, 320],
  [320, 568],
];

const journeyOf = (stations) =>
  JSON.stringify({
    version: 1,
    data: { ordinary: Object.fromEntries(stations.map(({ id }) => [id, 1])), gentle: {} },
  });

test('a stop’s orders fit every screen @slow', async ({ page, game }) => {
  const at = JOURNEY.findIndex(
    (each) => planFor(each, 'wide', [{ isGentle: false }]).script.goal.kind === 'orders',
  );
  await game.store({ 'basket-adventure': journeyOf(JOURNEY.slice(0, at)) });
  const start = async () => {
    await page.goto('/basket/adventure');
    await page.locator(`[data-stop="${JOURNEY[at].id}"]`).press('Space');
    await press(page, 'Go!');
    await game.expectScreen('playing');
    await game.firstTick();
  };
  await expectPlayFits(page, start, TIGHT);
});

test('the journey’s ending fits every screen @slow', async ({ page, game }) => {
  await game.store({ 'basket-adventure': journeyOf(JOURNEY) });
  await page.goto('/basket/adventure');
  await expect(page.locator('.dda-finale')).toBeVisible();
  await expectFitsEverywhere(page);
});

test('challenging a friend fits every screen @slow', async ({ page, game }) => {
  await game.start('/basket/witch?seed=3');
  await game.ticks(60 * 60);
  await game.expectScreen('results');
  await press(page, 'Challenge a friend');
  await expect(game.button('Copy link')).toBeVisible();
  await expectFitsEverywhere(page);
});

test('a first garden’s lesson fits every screen @slow', async ({ page, game }) => {
  const start = async () => {
    await game.store({});
    await page.evaluate(() => localStorage.clear());
    await game.start('/farm?seed=1');
    await expect(page.locator('.dda-lesson')).toBeVisible();
  };
  await expectPlayFits(page, start, TIGHT);
});

test('the story’s later pages fit every screen @slow', async ({ page }) => {
  await page.goto('/dreams');
  await press(page, 'New dream');
  for (const number of [2, 3, 4]) {
    await press(page, 'Next');
    await expect(page.getByText(`${number} of 4`)).toBeAttached();
    await expectPlayFits(page, () => {}, [...TIGHT, [750, 342], [1280, 720]]);
  }
});

test('a race fits every screen @slow', async ({ page, game }) => {
  await game.store({ dreams: runSave(dream({ room: 'tower', keys: ['tower'] })) });
  const start = async () => {
    await game.start('/dreams');
    await page.keyboard.press('p');
    await press(page, 'Race');
    await game.countIn();
  };
  await expectPlayFits(page, start, TIGHT);
});

test('a room from a link, and winning it, fit every screen @slow', async ({ page, game }) => {
  await page.goto(`/dreams/room#${CODE}`);
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
  await expectFitsEverywhere(page);
  await press(page, 'Play');
  await winStarter(page, game);
  await expectFitsEverywhere(page);
});
