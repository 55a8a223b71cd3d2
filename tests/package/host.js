import { test as base, expect } from '@playwright/test';
import { holdEndlessAnimations, installDisplay } from '../browser/display.js';
import { basketPlace } from '../browser/game.js';

export const GAMES = ['basket', 'farm', 'dreams'];
export const EXPORTS = { basket: 'BasketAdventures', farm: 'FlowerFarm', dreams: 'InYourDreams' };
export const VITE = 'vite build, tarball';
export const VITE_DEV = 'vite dev, tarball';

/** What setup.js made: `{ tarball, site, hosts }`, with the built site's folder and each host's `cwd` and `url`. */
export const installed = () => JSON.parse(process.env.PACKAGE_TEST);

const hud = async (root, name) =>
  Number(await root.locator(`[data-hud="${name}"]`).getAttribute('data-value'));

/** For each game, some presses, and a number that they lower and that nothing else soon does. */
const MOVES = {
  basket: {
    keys: ['ArrowLeft'],
    pad: ['left'],
    read: async (root) => Math.round((await basketPlace(root)) * 20),
  },
  farm: { keys: ['x'], pad: ['a'], read: (root) => hud(root, 'seeds') },
  dreams: { keys: ['Space', 'Space'], pad: ['a', 'a'], read: (root) => hud(root, 'clouds') },
};

/** The game at `index` on the page, or in one of its frames. */
export function embed(page, display, index, frame = page) {
  const root = frame.locator('[data-game]').nth(index);
  const move = async () => MOVES[await root.getAttribute('data-game')];
  const expectScreen = (name) => expect(root).toHaveAttribute('data-screen', name);
  const keyboard = (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](key);

  const game = {
    root,
    expectScreen,
    hud: (name) => hud(root, name),
    read: async () => (await move()).read(root),
    /** Space alone leads into play, through the story if there is one. */
    async start() {
      await root.locator('[data-main]').focus();
      await page.keyboard.press('Space');
      await expect(root).toHaveAttribute('data-screen', /playing|story/);
      if ((await root.getAttribute('data-screen')) === 'story') {
        await root.getByRole('button', { name: 'Skip' }).press('Space');
      }
      await expectScreen('playing');
      await display.firstTick();
      await display.ticks(20);
    },
    /** Makes the game's move with its usual keys, with other `keys`, or on `pad`. */
    async move({ keys, pad } = {}) {
      for (const name of keys ?? (await move())[pad ? 'pad' : 'keys']) {
        await (pad?.hold ?? keyboard)(name, true);
        await display.ticks(15);
        await (pad?.hold ?? keyboard)(name, false);
        await display.ticks(1);
      }
    },
    async expectToPlay(how) {
      const before = await game.read();
      await game.move(how);
      await expect.poll(game.read).toBeLessThan(before);
    },
    async resume() {
      await expect(root.locator('[data-deaf]')).toHaveCount(0);
      await root.getByRole('button', { name: 'Resume' }).press('Space');
      await expectScreen('playing');
      while (await root.getByRole('timer', { name: 'Get ready' }).count()) await display.ticks(5);
    },
  };
  return game;
}

/** A host's page with a manual display. Any warning or error that a test leaves in `problems` fails it. */
export const test = base.extend({
  host: async ({ page }, provide) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      // Reading the basket's place from its canvas is the tests' own doing.
      if (message.text().includes('willReadFrequently')) return;
      if (['warning', 'error'].includes(message.type())) problems.push(message.text());
    });
    await holdEndlessAnimations(page.context());
    const display = await installDisplay(page);
    const visit = (name, path = '/') => page.goto(installed().hosts[name].url + path);
    const show = (...embeds) => page.evaluate((list) => window.show(list), embeds);

    await provide({
      ...display,
      problems,
      visit,
      show,
      game: embed(page, display, 0),
      second: embed(page, display, 1),
      field: page.getByRole('textbox', { name: 'Comment' }),
      events: () => page.evaluate(() => window.events),
      /** Opens the built Vite host. An embed is `{ game, box, ...props }`, where `box` styles its container. */
      async open(...embeds) {
        await visit(VITE);
        await page.waitForFunction(() => window.show, null, { polling: 50 });
        await show(...embeds);
      },
    });
    expect(problems).toEqual([]);
  },
});
