import { expect } from '@playwright/test';
import { plugGamepad } from '../browser/game.js';
import { GAMES, test } from './host.js';

/** Returns the way to read how many notes the page has begun. */
async function countNotes(page) {
  await page.addInitScript(() => {
    window.notes = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      prototype.start = new Proxy(prototype.start, {
        apply(...call) {
          window.notes++;
          return Reflect.apply(...call);
        },
      });
    }
  });
  return () => page.evaluate(() => window.notes);
}

const scrolled = (page) => page.evaluate(() => scrollY);

for (const game of GAMES) {
  test.describe(game, () => {
    test('takes no focus or scroll, and is silent, until the player starts it', async ({ page, host }) => {
      const notes = await countNotes(page);
      await host.open();
      await host.field.click();
      await host.show({ game, box: { marginTop: 1500 } });
      await page.keyboard.type('a pad');
      await host.frames(10);
      await expect(host.field).toBeFocused();
      await expect(host.field).toHaveValue('a pad');
      expect(await scrolled(page)).toBe(0);

      // A reader who is only tabbing through the page. Music would begin well within the wait.
      await page.keyboard.press('Tab');
      await expect(host.game.root.locator(':focus')).toHaveCount(1);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Shift+Tab');
      await page.waitForTimeout(700);
      expect(await notes()).toBe(0);

      await host.game.start();
      await expect.poll(notes).toBeGreaterThan(0);
    });

    test('takes keys only while focused, and leaves the page as it was', async ({ page, host }) => {
      await host.open();
      const outside = () =>
        page.evaluate(() => [
          location.href,
          history.length,
          document.title,
          scrollY,
          ...[...document.querySelectorAll('html, body, a, article, article > input')].map((element) => {
            const style = getComputedStyle(element);
            const names = [...style].filter((name) => !/height|block-size|origin/.test(name));
            return names.map((name) => style.getPropertyValue(name)).join();
          }),
        ]);
      const before = await outside();
      await host.show({ game });
      await host.game.start();
      await host.game.expectToPlay();
      for (const key of ['Space', 'ArrowDown']) await page.keyboard.press(key);
      // The browser scrolls smoothly, so a key that got through takes a moment to show.
      await page.waitForTimeout(300);
      expect(await outside()).toEqual(before);

      await host.field.click();
      await host.game.expectScreen('paused');
      await page.keyboard.type('wasd x zjp');
      await expect(host.field).toHaveValue('wasd x zjp');
      await host.game.expectScreen('paused');
      await host.field.blur();
      await page.keyboard.press('ArrowDown');
      await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    });

    test('takes the gamepad only while focused', async ({ page, host }) => {
      const pad = await plugGamepad(page, host);
      await host.open({ game });
      await host.game.start();
      await host.game.expectToPlay({ pad });

      await host.field.click();
      await host.game.expectScreen('paused');
      await expect(page.locator('[data-deaf]')).toHaveCount(0);
      for (const button of ['a', 'start']) {
        for (const isDown of [true, false]) {
          await pad.hold(button, isDown);
          await host.frames(2);
        }
        await host.game.expectScreen('paused');
      }
      await expect(host.field).toBeFocused();

      await host.game.root.getByRole('button', { name: 'Resume' }).focus();
      await pad.press('a');
      await host.game.expectScreen('playing');
    });

    test('pauses when it is scrolled away, and waits for the player', async ({ page, host }) => {
      await host.open({ game });
      await host.game.start();
      await page.evaluate(() => scrollTo(0, 1500));
      await host.game.expectScreen('paused');
      expect(await scrolled(page)).toBe(1500);
      await page.evaluate(() => scrollTo(0, 0));
      await host.game.resume();
      await host.game.expectToPlay();
    });

    test('keeps its run through re-renders and changed props', async ({ host }) => {
      await host.open({ game });
      await host.game.start();
      await host.game.expectToPlay();
      const reading = await host.game.read();
      for (const props of [{}, { seed: 2 }, { muted: true }, { className: 'mine' }, { autoFocus: true }]) {
        await host.show({ game, ...props });
        await host.game.expectScreen('playing');
      }
      await host.show({ game, paused: true });
      await host.game.expectScreen('paused');
      await host.show({ game });
      await host.game.expectScreen('playing');
      expect(await host.game.read()).toBeLessThanOrEqual(reading);
      expect(await host.events()).toMatchObject([{ name: 'start' }]);
    });

    test('runs twice on a page, independently', async ({ page, host }) => {
      await page.setViewportSize({ width: 800, height: 900 });
      await host.open({ game }, { game, storageKey: 'second' });
      await host.game.start();
      const untouched = await host.game.read();
      await host.second.expectScreen(/menu|instructions/);

      await host.second.start();
      await host.second.expectToPlay();
      await host.game.expectScreen('paused');
      await host.game.resume();
      await host.second.expectScreen('paused');
      await host.ticks(5);
      expect(await host.game.read()).toBe(untouched);
      await host.game.expectToPlay();

      const ids = await page.locator('[id]').evaluateAll((all) => all.map((element) => element.id));
      expect(ids).toEqual([...new Set(ids)]);
    });

    test('names a wrong prop, and outlives a throwing callback, with the host standing', async ({
      page,
      host,
    }) => {
      await host.open({ game, seed: 'one' });
      await host.game.expectScreen('error');
      await expect(host.game.root).toContainText(/seed.*whole number/);
      await expect(host.field).toBeVisible();

      await host.show();
      host.problems.length = 0;
      await page.evaluate((name) => {
        const onStart = () => {
          throw new Error('The host’s own fault');
        };
        window.show([{ game: name, onStart }]);
      }, game);
      await host.game.start();
      await host.game.expectToPlay();
      expect(host.problems.splice(0)).toEqual(['The host’s own fault']);
    });
  });
}
