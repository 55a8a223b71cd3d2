import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { GAMES, installed, test, VITE } from './host.js';

test.use({ reducedMotion: 'reduce' });

const stylesheets = () => {
  const modules = join(installed().hosts[VITE].cwd, 'node_modules');
  return {
    'Tailwind’s reset': join(modules, 'tailwindcss/preflight.css'),
    Bootstrap: join(modules, 'bootstrap/dist/css/bootstrap.css'),
    'inherited and element rules': join(import.meta.dirname, 'styles/elements.css'),
    'an article’s rules': join(import.meta.dirname, 'styles/article.css'),
  };
};

/** Runs in the page: what `css` changes in the computed styles of everything inside the game. */
function changesUnder(root, css) {
  function isDrawn(style, name) {
    // A change of box-sizing that matters shows as a change of size.
    if (name.startsWith('--') || name === 'box-sizing') return false;
    if (!/^border.*(style|color)$/.test(name)) return true;
    return style.getPropertyValue(name.replace(/style|color/, 'width')) !== '0px';
  }
  function measure() {
    const values = new Map();
    [...root.querySelectorAll('.dda-stage :not(svg *)')].forEach((element, index) => {
      for (const pseudo of ['', '::before', '::after']) {
        const style = getComputedStyle(element, pseudo);
        if (pseudo && style.content === 'none') continue;
        const where = `${index} ${element.localName}.${element.getAttribute('class') ?? ''}${pseudo}`;
        for (const name of style) {
          if (isDrawn(style, name)) values.set(`${where} ${name}`, style.getPropertyValue(name));
        }
      }
    });
    return values;
  }
  const before = measure();
  const sheet = Object.assign(document.createElement('style'), { textContent: css });
  document.head.append(sheet);
  const after = measure();
  sheet.remove();
  const changes = [...after].filter(([key, value]) => before.get(key) !== value);
  return changes.slice(0, 6).map(([key, value]) => `${key}: ${before.get(key)} → ${value}`);
}

for (const game of GAMES) {
  test.describe(game, () => {
    test('looks the same under a host’s styles', async ({ page, host }) => {
      async function expectUnchanged(screen) {
        await page.evaluate(() => document.fonts.ready);
        for (const [name, path] of Object.entries(stylesheets())) {
          const changes = await host.game.root.evaluate(changesUnder, await readFile(path, 'utf8'));
          expect.soft(changes, `${screen}, under ${name}`).toEqual([]);
        }
      }
      await host.open({ game });
      await expectUnchanged('the first screen');
      await host.game.start();
      await expectUnchanged('playing');
      await page.keyboard.press('Escape');
      await host.game.expectScreen('paused');
      await expectUnchanged('paused');
    });

    test('is sized by its container or its style, never the window', async ({ page, host }) => {
      await page.setViewportSize({ width: 1400, height: 900 });
      await host.open();
      for (const [width, height, style] of [
        [320, 568],
        [559, 568],
        [640, 360],
        [1200, 675],
        [700, 500, { height: 500 }],
        [400, 800, { height: '100%' }],
      ]) {
        await host.show({ game, box: { width, height: style && height }, style });
        expect(await host.game.root.boundingBox()).toMatchObject({ width, height });
        const strays = await host.game.root.evaluate((root) => {
          const frame = root.getBoundingClientRect();
          return [...root.querySelectorAll('button')].flatMap((button) => {
            const box = button.getBoundingClientRect();
            const isInside =
              box.left >= frame.left &&
              box.right <= frame.right &&
              box.top >= frame.top &&
              box.bottom <= frame.bottom;
            return isInside && Math.min(box.width, box.height) >= 43.9
              ? []
              : [button.outerHTML.slice(0, 120)];
          });
        });
        expect(strays, JSON.stringify({ width, height })).toEqual([]);
      }

      await host.show({ game, box: { width: 320 } });
      const place = () => host.game.root.locator('[data-main]').boundingBox();
      const inWideWindow = await place();
      await page.setViewportSize({ width: 340, height: 700 });
      expect(await place()).toEqual(inWideWindow);
      await host.game.start();
      await host.game.expectToPlay();
    });

    for (const box of [{ visibility: 'hidden' }, { display: 'none' }]) {
      test(`hides with a container of ${JSON.stringify(box)}, and plays once shown`, async ({ host }) => {
        await host.open({ game, box });
        await expect(host.game.root).toBeAttached();
        // Playwright calls the text of a `display: contents` element visible, even when it is hidden.
        const shown = await host.game.root
          .locator(':visible')
          .evaluateAll((all) => all.filter((each) => getComputedStyle(each).visibility !== 'hidden').length);
        expect(shown).toBe(0);
        await host.show({ game });
        await host.game.start();
        await host.game.expectToPlay();
      });
    }
  });
}
