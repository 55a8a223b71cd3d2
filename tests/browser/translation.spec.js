import { expect } from '@playwright/test';
import { basketSave, dream, garden, runSave } from '../support/saves.js';
import { knock } from './dream-door.js';
import { plugGamepad, test as base } from './game.js';
import { installTranslator } from './translator.js';

const topScreen = (page) => page.locator('section:not([inert])');

/** A walk through a translated page. React's errors and the translator's stale texts both reach the console. */
const test = base.extend({
  walk: async ({ page, game }, provide) => {
    const errors = [];
    page.on('console', (message) => {
      // The browser's own complaints, such as of a missing favicon.ico, have no arguments.
      if (message.type() === 'error' && message.args().length > 0) errors.push(message.text());
    });
    await installTranslator(page);
    const pad = await plugGamepad(page, game);
    function button(words) {
      // A name from a label is in English, and one from the words is translated.
      const name = new RegExp(words.replaceAll(' ', ' ~?'));
      return page
        .locator('button:not([inert] *)')
        .and(game.button(name).or(page.getByRole('switch', { name })));
    }

    async function see(screen) {
      await game.ticks(2);
      expect(errors).toEqual([]);
      await expect(topScreen(page)).toHaveAccessibleName(screen);
    }

    await provide({
      see,
      /** Each step is a button to press, and the screen that must come of it. */
      async press(...steps) {
        for (const [name, screen] of steps) {
          await game.untilListening();
          await button(name).press('Enter');
          await see(screen);
        }
      },
      async playOut(screen) {
        while (await page.locator('[data-screen="playing"]').count()) await game.ticks(150);
        await see(screen);
      },
      /** Prompts follow the device in use. */
      async changeDevices() {
        const root = page.locator('.dda');
        const point = (pointerType) => root.dispatchEvent('pointerdown', { pointerType });
        for (const [device, pickUp] of [
          ['touch', point],
          ['mouse', point],
          ['gamepad', () => pad.press('down')],
          ['touch', point],
          ['keyboard', () => page.keyboard.press('Shift')],
        ]) {
          await pickUp(device);
          await expect(root).toHaveAttribute('data-device', device);
        }
      },
    });
    expect(errors).toEqual([]);
  },
});

test.use({ reducedMotion: 'reduce', viewport: { width: 640, height: 360 } });

test('a title is translated whole, and goes back to its letters', async ({ page, walk }) => {
  await page.goto('/');
  await walk.see('Lobby');
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('~Daydream ~Arcade');
  await expect(title).toHaveAccessibleName('~Daydream ~Arcade');
  await expect(title.locator('.dda-unseen')).toHaveCount(0);

  await page.evaluate(() => window.showOriginal());
  await expect(title).toHaveAccessibleName('Daydream Arcade');
  await expect(title.locator('.dda-word > span')).toHaveText('DaydreamArcade'.split(''));
});

test('the site’s pages work translated', async ({ page, game, walk }) => {
  await game.store({ basket: basketSave({ witch: 1234 }), farm: runSave(garden({ wave: 6 })) });
  await page.goto('/nowhere');
  await walk.see('Lost?');
  await page.getByRole('link').press('Enter');
  await walk.see('Lobby');
  await walk.press(['Grown-ups', 'For grown-ups'], ['Export or import', 'Settings']);
  await page.getByLabel('Progress file').setInputFiles('tests/fixtures/saves/progress-file-v1.json');
  await walk.see('In this file');
  await expect(topScreen(page)).toContainText('~Wave ~1');
  await walk.press(
    ['Its settings too', 'In this file'],
    ['Import it', 'Which one?'],
    ['Use the file', 'Settings'],
    ['Bring back a game', 'Bring it back?'],
    ['Bring this back', 'Settings'],
    ['Comfort', 'Settings'],
    ['Reduce motion', 'Settings'],
    ['Reduce motion', 'Settings'],
  );
  await page.getByRole('slider', { name: 'speed' }).fill('50');
  await expect(topScreen(page)).toContainText('~50%');
  await walk.press(['Done', 'For grown-ups']);

  await page.getByRole('link', { name: 'page' }).press('Enter');
  await page.getByLabel('Seed').fill('42');
  await page.getByLabel('theme').selectOption('witch');
  const exhibit = page.locator('.embed-exhibit').first();
  await expect(exhibit.getByRole('log', { name: 'Events' })).toContainText('~None');
  await exhibit.getByRole('button', { name: 'start' }).press('Enter');
  await expect(exhibit.getByRole('log', { name: 'Events' })).toHaveText('1 onStart()');
  await exhibit.locator('.embed-ways button').last().press('Enter');
  await expect(exhibit.locator('pre')).toContainText('42');
  await expect(exhibit.locator('pre')).not.toContainText('~');
});

test('Basket works translated', async ({ page, game, walk }) => {
  await page.goto('/basket?seed=3');
  await walk.see('Choose a land');
  await walk.press(['Witch Land', 'How to play']);
  await walk.changeDevices();
  await walk.press(['to start', 'Witch Land']);
  await walk.changeDevices();
  await walk.press(['Pause', 'Paused'], ['Settings', 'Settings'], ['Controls', 'Settings']);
  await walk.press(['Move left', 'Settings']);
  await page.keyboard.press('j');
  await expect(game.button('left').locator('kbd')).toHaveText('J');
  await walk.press(['Done', 'Paused'], ['Resume', 'Witch Land']);
  await walk.playOut('Results');
  await expect(page.locator('.dda-score b')).toHaveText(`~${await game.hud('score')}`);
  await walk.press(['Choose New Theme', 'Choose a land']);
});

test('Farm works translated, and a flower can be bought and given back', async ({ page, game, walk }) => {
  const state = garden({ wave: 6, stars: [1, 2, 3, 1, 2], purse: 3000 }, { ticks: 176 * 60, earned: 5000 });
  await game.store({ farm: runSave(state) });
  await page.goto('/farm');
  await walk.see('Flower Farm');
  await walk.changeDevices();
  await walk.press(
    ['Album', 'Album'],
    ['Done', 'Flower Farm'],
    ['New garden', 'Start again?'],
    ['Keep my garden', 'Flower Farm'],
    ['Continue', 'Garden'],
  );
  await walk.playOut('Results');
  await walk.press(['Shop', 'Shop'], ['Tulip', 'Shop']);

  const [purse, offer] = [topScreen(page).locator('.dda-purse'), page.locator('[data-buy]')];
  const price = Number((await offer.textContent()).match(/\d+/));
  await walk.press(['Buy for', 'Shop']);
  await expect(purse).toHaveText(`~${(3000 - price).toLocaleString('en')}`);
  await expect(offer).toHaveText('~Yours!');
  await walk.press(['Undo', 'Shop']);
  await expect(purse).toHaveText('~3,000');
  await expect(offer).toHaveText(`~Buy ~for ~${price}`);

  await walk.press(['Buy for', 'Shop'], ['Fast boots', 'Shop'], ['Buy for', 'Shop'], ['Undo', 'Shop']);
  for (const ware of await page.locator('.dda-shelves button').all()) await ware.focus();
  await walk.press(
    ['Done', 'Results'],
    ['Finish the season', 'The end of the season'],
    ['Keep growing', 'Garden'],
  );
  await page.keyboard.press('Space');
  await game.ticks(120);
  await walk.changeDevices();
  await walk.press(['Pause', 'Paused'], ['Save and leave', 'Flower Farm']);
});

test('a first garden’s lessons work translated', async ({ page, game, walk }) => {
  await game.start('/farm?seed=1');
  await expect(page.locator('.dda-lesson')).toContainText('~Plant!');
  await walk.changeDevices();
  await page.keyboard.press('Space');
  await game.ticks(60);
  await page.keyboard.press('ArrowLeft');
  await game.ticks(60);
  await walk.see('Garden');
});

test('Dreams works translated', async ({ page, game, walk }) => {
  await game.store({ dreams: runSave(dream({ room: 'lair', keys: ['gaps', 'tower', 'fight'], cracks: 3 })) });
  await page.goto('/dreams');
  await walk.see('In Your Dreams');
  await walk.press(['Continue', 'The dream']);
  await walk.playOut('The end');
  await walk.press(
    ['The end', 'In Your Dreams'],
    ['New dream', 'Start again?'],
    ['Start a new dream', 'The story'],
    ['Next', 'The story'],
    ['Next', 'The story'],
    ['Next', 'The story'],
  );
  await expect(topScreen(page)).toContainText('~4 ~of ~4');
  await walk.press(['Dream!', 'The dream']);
  await game.ticks(30);
  await expect(page.locator('.dda-hint')).toContainText('~Run');
  await walk.changeDevices();
  await walk.press(['Pause', 'Paused'], ['Endless clouds', 'Paused'], ['Save and leave', 'In Your Dreams']);
});

test('a door’s lamps work translated', async ({ page, game, walk }) => {
  await knock(page, game);
  await walk.see('Choose where to begin');
  await walk.press(['The moon gate', 'The dream']);
});
