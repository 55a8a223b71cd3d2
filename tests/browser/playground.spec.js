import { expect } from '@playwright/test';
import { atTheFair } from '../bots/playground-pair.js';
import { runSave } from '../support/saves.js';
import { test } from './game.js';

test.use({ viewport: { width: 640, height: 360 } });

const IN_THE_HUB = { ...atTheFair('bells').progress, room: 'hub', checkpoint: 'hub/doors', reached: [] };
const placeOf = async (game) => (await game.stored('dreams')).state.checkpoint;

/** Along the floor of the hall, and up the step into the doorway. Each player is a pair of keys. */
async function walkToTheDoor(page, game, players) {
  async function hold(keys, ticks) {
    for (const key of keys) await page.keyboard.down(key);
    await game.ticks(ticks);
    for (const key of keys) await page.keyboard.up(key);
  }
  await hold(
    players.map(([right]) => right),
    390,
  );
  await hold(players.flat(), 33);
  await game.ticks(90);
}

function noteDownloads(page) {
  const names = [];
  page.on('request', (request) => names.push(request.url()));
  return () => names.filter((name) => /\/(playground|for-two)-/.test(name));
}

test.describe('the door for two', () => {
  // The worker would fetch everything, for playing offline.
  test.use({ serviceWorkers: 'block' });

  test('stays shut to one and says why, and its room is not downloaded', async ({ page, game }) => {
    const downloads = noteDownloads(page);
    await game.store({ dreams: runSave(IN_THE_HUB, 2) });
    await game.start('/dreams');
    await walkToTheDoor(page, game, [['ArrowRight', 'Space']]);
    await expect(page.getByText('This door opens for two.')).toBeVisible();
    expect([await placeOf(game), downloads()]).toEqual(['hub/doors', []]);
  });

  test('lets two in, and P.J. is outside it when he goes on alone', async ({ page, game }) => {
    const downloads = noteDownloads(page);
    await game.store({ dreams: runSave(IN_THE_HUB, 2) });
    await game.start('/dreams?players=2');
    // The door would hold the ticks of this walk until its room had arrived.
    await page.waitForLoadState('networkidle');
    await walkToTheDoor(page, game, [
      ['d', 'w'],
      ['ArrowRight', 'ArrowUp'],
    ]);
    await expect(page.getByText('A bell each.').first()).toBeVisible();
    expect(await placeOf(game)).toBe('playground/bells');
    // Its look, its tune, its things and its ghosts.
    expect(downloads()).toHaveLength(4);

    await game.start('/dreams');
    await walkToTheDoor(page, game, [['ArrowRight', 'Space']]);
    await expect(page.getByText('This door opens for two.')).toBeVisible();
  });
});
