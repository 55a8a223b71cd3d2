import { expect } from '@playwright/test';
import { keystrokes } from '../bots/dream-keys.js';
import { createDreamer, newDream, progressAt } from '../bots/dreamer.js';
import { runSave } from '../support/saves.js';
import { plugGamepad, test } from './game.js';

const question = (page) => page.getByRole('region', { name: 'Choose where to begin' });

/** He has been as far as the moon gate, has the star in the jar, and now walks into the tower's door. */
async function knock(page, game) {
  const { reached } = progressAt('tower', 'The moon gate');
  const state = newDream({ ...progressAt('hub', 'The three doors'), reached, stars: ['tower/jar'] });
  await game.store({ dreams: runSave(state.progress, 2) });
  const dreamer = createDreamer(state);
  dreamer.knock('tower');

  await game.start('/dreams');
  for (const { up, down, ticks } of keystrokes(dreamer.inputs)) {
    for (const key of up) await page.keyboard.up(key);
    for (const key of down) await page.keyboard.down(key);
    await game.ticks(ticks);
  }
  await expect(question(page).getByRole('button', { name: /^The moon gate/ })).toBeFocused();
  await game.untilListening();
}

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
