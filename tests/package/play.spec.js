import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { GAMES, test, VITE_DEV } from './host.js';

const BUILDS = ['build, tarball', 'build, git', 'dev, tarball'];

const fixture = (name) => readFile(new URL(`../fixtures/saves/${name}-v1.json`, import.meta.url), 'utf8');

/** What each game's first screen says once it has loaded its save. */
const SAVED = { basket: /Best\s*360/, farm: /Continue\s*wave 1/, dreams: /Continue\s*\d of 3 keys/ };

for (const build of BUILDS) {
  for (const game of GAMES) {
    test(`${game} plays inside a router: vite ${build}`, async ({ page, host }) => {
      await host.visit(`vite ${build}`, `/${game}`);
      await host.game.start();
      await host.game.expectToPlay();
      expect(await host.events()).toMatchObject([{ name: 'start' }]);

      await page.getByRole('link', { name: 'About' }).click();
      await expect(page.getByRole('heading')).toHaveText('About us');
      await page.goBack();
      await host.game.expectScreen(/menu|instructions/);
    });

    test(`${game} hydrates over a save and plays: next ${build}`, async ({ page, host }) => {
      const saves = {
        basket: await fixture('basket'),
        farm: await fixture('farm'),
        'farm-album': await fixture('farm-album'),
        settings: await fixture('settings'),
        dreams: await fixture('dreams'),
      };
      await page.addInitScript((all) => {
        for (const [name, text] of Object.entries(all)) localStorage.setItem(`daydream-arcade:${name}`, text);
      }, saves);

      const html = await (await host.visit(`next ${build}`, `/${game}`)).text();
      expect(html).toMatch(new RegExp(`data-game="${game}" data-screen="(menu|instructions)"`));
      await expect(host.game.root).toContainText(SAVED[game], { timeout: 60_000 });
      await host.game.start();
      if (game === 'farm') {
        // Every plot of the saved garden is taken, so there is nothing to plant.
        expect(await host.game.hud('earned')).toBeGreaterThanOrEqual(145);
        await page.keyboard.press('1');
        await host.ticks(1);
        await expect(host.game.root.getByRole('button', { name: /^Daisy/, pressed: true })).toBeVisible();
      } else {
        // The saved settings move the basket's left to Q.
        await host.game.expectToPlay(game === 'basket' ? { keys: ['q'] } : {});
      }
    });
  }
}

const PLAYED_AS = { gentle: false, players: 1 };
const RESULTS = {
  basket: { theme: 'witch', score: expect.any(Number), seconds: expect.any(Number), ...PLAYED_AS },
  farm: { wave: 1, won: false, earned: 0, stars: 0, ...PLAYED_AS },
};

for (const [game, result] of Object.entries(RESULTS)) {
  test(`${game} reports its result once under StrictMode, to the latest callback`, async ({ host }) => {
    await host.visit(VITE_DEV, `/${game}`);
    await expect(host.game.root).toBeVisible();
    await host.show({ game, box: { width: 320 }, style: { height: 180 } });
    await host.game.start();
    await host.field.fill('later');
    await host.game.resume();
    while ((await host.game.root.getAttribute('data-screen')) === 'playing') await host.ticks(600);
    await host.game.expectScreen('results');
    expect(await host.events()).toEqual([
      { name: 'start', index: 0, comment: '' },
      { name: 'finish', index: 0, comment: 'later', result },
    ]);
  });
}
