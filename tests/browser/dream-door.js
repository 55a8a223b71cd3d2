import { expect } from '@playwright/test';
import { keystrokes } from '../bots/dream-keys.js';
import { createDreamer, newDream, progressAt } from '../bots/dreamer.js';
import { runSave } from '../support/saves.js';

export const question = (page) => page.getByRole('region', { name: 'Choose where to begin' });

/** He has been as far as the moon gate, has the star in the jar, and now walks into the tower's door. */
export async function knock(page, game) {
  const { reached } = progressAt('tower', 'moon');
  const state = newDream({ ...progressAt('hub', 'doors'), reached, stars: ['tower/jar'] });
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
