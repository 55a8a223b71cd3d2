import { expect } from '@playwright/test';
import { basketSave, dream, garden, runSave } from '../support/saves.js';
import { PHONE, test } from './game.js';
import { smallHands } from './hands.js';

const SIZES = [
  [390, 664],
  [750, 342],
  [320, 568],
];
const POKES = 20;

const SAVES = {
  basket: basketSave({ witch: 5000 }),
  farm: runSave(garden({ wave: 6, stars: [1, 2, 3, 1, 2], purse: 3000 }, { ticks: 178 * 60, earned: 5000 })),
  'farm-album': JSON.stringify({ version: 1, data: { usual: {}, rare: { rose: 1 }, bestWave: 5, speed: 1 } }),
  dreams: runSave(dream({ room: 'lair', keys: ['gaps', 'tower', 'fight'], stars: ['gaps-0'], cracks: 3 })),
};

/** Each step is a button to press, or `null` to let the game play out, and the screen that must come of it. */
const TOURS = {
  'The Basket Adventures': [
    [/Witch Land/, 'How to play'],
    ['Back', 'Choose a land'],
    [/Witch Land/, 'How to play'],
    [/to start/, 'Witch Land'],
    ['Pause', 'Paused'],
    ['Settings', 'Settings'],
    ['Controls', 'Settings'],
    ['Progress', 'Settings'],
    ['Done', 'Paused'],
    ['Resume', 'Witch Land'],
    [null, 'Results'],
    ['Choose New Theme', 'Choose a land'],
    ['Adventure', 'The map'],
    [/Breezy Meadow/, 'How to play'],
    ['Map', 'The map'],
  ],
  'Flower Farm': [
    ['Album', 'Album'],
    ['Done', 'Flower Farm'],
    ['New garden', 'Start again?'],
    [/Keep my garden/, 'Flower Farm'],
    [/Continue/, 'Garden'],
    [null, 'Results'],
    ['Shop', 'Shop'],
    [/Fast boots/, 'Shop'],
    ['Buy for 400', 'Shop'],
    ['Done', 'Results'],
    ['Finish the season', 'The end of the season'],
    ['Keep growing', 'Garden'],
    ['Pause', 'Paused'],
    ['Save and leave', 'Flower Farm'],
    ['My home', 'Home garden'],
    ['Stall', 'Stall'],
    ['Done', 'Home garden'],
  ],
  'In Your Dreams': [
    [/Continue/, 'The dream'],
    [null, 'The end'],
    ['The end', 'In Your Dreams'],
    ['New dream', 'Start again?'],
    [/Start a new dream/, 'The story'],
    ['Next', 'The story'],
    ['Next', 'The story'],
    ['Next', 'The story'],
    ['Dream!', 'The dream'],
    ['Pause', 'Paused'],
    ['Settings', 'Settings'],
    ['Progress', 'Settings'],
    ['Bring back a game', 'Bring it back?'],
    [/Bring this back/, 'Settings'],
    ['Done', 'In Your Dreams'],
  ],
};

const topScreen = (page) => page.locator('section:not([inert])');
const runsOf = ({ state, replaced = [] }) => [state, ...replaced.map((run) => run.state)];

async function expectNothingLost(game) {
  expect((await game.stored('basket')).witch.score).toBe(5000);
  expect((await game.stored('farm-album')).rare.rose).toBe(1);
  expect(Math.max(...runsOf(await game.stored('farm')).map(({ wave }) => wave))).toBeGreaterThanOrEqual(6);
  const dreams = runsOf(await game.stored('dreams'));
  expect(dreams.map(({ keys, stars }) => [keys.length, stars.length])).toContainEqual([3, 1]);
}

test.use({ ...PHONE, reducedMotion: 'reduce' });

for (const [width, height] of SIZES) {
  for (const [title, tour] of Object.entries(TOURS)) {
    test(`small hands go through every screen of ${title} at ${width}×${height}, and lose nothing @slow`, async ({
      page,
      game,
    }) => {
      await page.setViewportSize({ width, height });
      await game.store(SAVES);
      await page.goto('/');
      const hands = await smallHands(page, width + title.length);
      await hands.rest();
      for (const [name, screen] of [
        [/grown-ups/i, 'For grown-ups'],
        ['Done', 'Lobby'],
      ]) {
        await hands.press(game.button(name));
        await expect(topScreen(page)).toHaveAccessibleName(screen);
      }
      await hands.press(page.getByRole('link', { name: title }));
      await game.expectScreen('menu');

      for (const [name, screen] of tour) {
        if (name) await hands.press(page.locator('button:not([inert] *)').and(game.button(name)));
        else while (await page.locator('[data-screen="playing"]').count()) await game.ticks(150);
        await game.ticks(5);
        await expect(topScreen(page), `after ${name}`).toHaveAccessibleName(screen);
      }
      expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
      expect((await game.stored('farm')).state.tools.boots).toBe(title === 'Flower Farm' ? 1 : 0);

      for (let poke = 0; poke < POKES; poke++) {
        await hands.poke(page.locator(':is(button, a):not([inert] *, [data-action]):visible'));
        await game.ticks(10);
      }
      await page.reload();
      await expectNothingLost(game);
    });
  }
}
