import { expect } from '@playwright/test';
import { EMPTY_HOME } from '../../src/games/farm/home/rules/home.ts';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createState } from '../../src/games/farm/rules/state.ts';
import { runSave } from '../support/saves.js';
import { test } from './game.js';
import { expectFitsEverywhere } from './layout.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 640, height: 360 } });

const GROWN = ['daisy', 'tulip', 'rose', 'daisy', 'daisy'];

/** Wave 3, with five flowers in bloom. */
async function continueAt(game, second, changes = {}, earned = 800) {
  const state = {
    ...createState(1),
    wave: 3,
    stars: [1, 2],
    kinds: KINDS.slice(0, 5),
    hasHadRare: true,
    ...changes,
  };
  const plots = GROWN.map((kind) => ({ kind, stage: 'flower', water: 1, isRare: false, made: 0 }));
  Object.assign(state.garden, { ticks: second * 60, earned, plots, nextVisitorTick: 1e6 });
  await game.store({ farm: runSave(state) });
  await game.start('/farm');
}

async function toResults(game, changes) {
  await continueAt(game, 179, changes);
  await game.ticks(70);
  await game.untilListening();
}

test('one flower goes home, which she can swap, and a reload brings no second', async ({ page, game }) => {
  const atHome = async () =>
    Object.entries((await game.stored('farm-home')).flowers).filter(([, count]) => count);
  await toResults(game);
  await expect(game.button('Next wave')).toBeFocused();
  expect(await atHome()).toEqual([['rose', 1]]);
  await game.button(/^To take home: Rose/).click();
  await expect(game.button(/^To take home: Tulip/)).toBeVisible();

  await page.reload();
  await game.button(/Continue/).click();
  await game.button('Next wave').click();
  await game.ticks(10);
  expect(await atHome()).toEqual([['tulip', 1]]);
  expect((await game.stored('farm')).state).toMatchObject({ wave: 4, homeFlowers: 1 });
});

test('keys play an earlier wave again, and her place is kept', async ({ page, game }) => {
  await toResults(game);
  await game.button('Play a wave again').press('Space');
  await expect(game.button(/^Play Butterfly Day again: 1 of 3/)).toBeFocused();
  await game.untilListening();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await game.ticks(10);
  await game.expectScreen('playing');
  expect((await game.stored('farm')).state).toMatchObject({ wave: 1, stars: [1, 2, 1] });
});

test('a guest is announced, and Space gives it the flower where she stands', async ({ page, game }) => {
  await continueAt(game, 50, { wave: 2, stars: [1] });
  await game.ticks(5);
  await expect(page.getByText('A singing frog!')).toBeVisible();
  await expect(page.locator('.dda-lesson')).toHaveText('SpaceHere?');
  await page.keyboard.press('Space');
  await game.ticks(5);
  await expect(page.getByRole('log')).toContainText('The frog sings to your flower.');
});

test('the fullest results, and the waves to play again, fit every screen @slow', async ({ page, game }) => {
  const state = { wave: 8, stars: [3, 2, 1, 3, 2, 1, 2], purse: 9000 };
  const flowers = Object.fromEntries(KINDS.map((kind) => [kind, 1]));
  await game.store({ 'farm-home': JSON.stringify({ version: 1, data: { ...EMPTY_HOME, flowers } }) });
  await continueAt(game, 179, state, 4000);
  await game.ticks(70);
  await expect(page.getByAltText(/8 of 28 flowers at home/)).toBeAttached();
  await expectFitsEverywhere(page);
  await game.button('Play a wave again').click();
  await page.mouse.move(0, 0);
  await expectFitsEverywhere(page);
});
