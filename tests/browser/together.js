import { expect } from '@playwright/test';

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in two stand-in gamepads of one model, before the page opens, and returns the way to work each. */
export async function plugTwoPads(page, display) {
  await page.addInitScript(() => {
    window.pads = [0, 1].map((index) => ({
      index,
      id: 'Twin pad',
      mapping: 'standard',
      axes: [0, 0],
      buttons: [],
      connected: true,
    }));
    navigator.getGamepads = () => window.pads.map((pad) => (pad.connected ? pad : null));
  });
  return [0, 1].map((which) => {
    const change = (values) =>
      page.evaluate(([at, next]) => Object.assign(window.pads[at], next), [which, values]);
    const hold = (name, pressed) =>
      page.evaluate(
        ([at, button, is]) => (window.pads[at].buttons[button] = { pressed: is }),
        [which, BUTTONS[name], pressed],
      );
    return {
      hold,
      tilt: (x) => change({ axes: [x, 0] }),
      unplug: () => change({ connected: false }),
      plugInAs: (index) => change({ connected: true, index }),
      async press(...names) {
        for (const name of names) {
          await expect.poll(() => page.evaluate(() => window.pendingFrames())).toBeGreaterThan(0);
          for (const pressed of [true, false]) {
            await hold(name, pressed);
            await display.frames(1);
          }
        }
      },
    };
  });
}

/** From a menu or a pause: opens the joining screen, has each join in turn, and says that they are ready. */
export async function join(page, ...ways) {
  await page.getByRole('button', { name: 'Two players' }).click();
  await expect(page.getByRole('button', { name: 'Player 1: press to join' })).toBeVisible();
  for (const way of ways) await way();
  await page.getByRole('button', { name: 'Ready', exact: true }).click();
}

export const byKey = (page, key) => () => page.keyboard.press(key);
export const byPad = (pad) => () => pad.press('a');
export const byTouch = (page, seat) => () => page.getByRole('button', { name: `Player ${seat}:` }).tap();
