import { expect } from '@playwright/test';
import { knock, question } from './dream-door.js';
import { plugGamepad, test } from './game.js';
import { smallHands } from './hands.js';

async function expectArrival(page, game, lamp) {
  await game.ticks(5);
  await expect(question(page)).toBeHidden();
  expect((await game.stored('dreams')).state.checkpoint).toBe(lamp);
}

test.use({ viewport: { width: 750, height: 342 }, hasTouch: true });

test('one press at a door goes on from the furthest lamp', async ({ page, game }) => {
  await knock(page, game);
  await page.keyboard.press('Space');
  await expectArrival(page, game, 'tower/moon');
});

test('a tap goes back to a missed star', async ({ page, game }) => {
  await knock(page, game);
  await game.button('Bouncing in the mist. Stars to find: 1').tap();
  await expectArrival(page, game, 'tower/mist');
});

test('a gamepad chooses a lamp', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await knock(page, game);
  await pad.press('left', 'left', 'a');
  await expectArrival(page, game, 'tower/crumbs');
});

test('Esc stays outside', async ({ page, game }) => {
  await knock(page, game);
  await page.keyboard.press('Escape');
  await expectArrival(page, game, 'hub/doors');
  await game.expectScreen('playing');
});

test('small hands choose a lamp @slow', async ({ page, game }) => {
  await knock(page, game);
  const hands = await smallHands(page, 1);
  await hands.rest();
  await hands.press(game.button('Bouncing in the mist. Stars to find: 1'));
  await expectArrival(page, game, 'tower/mist');
});
