import { test as base, expect } from '@playwright/test';
import { watchScripts } from './arrivals.js';
import { holdEndlessAnimations, installDisplay } from './display.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A page with a manual display, driven as a player or a host's test would: by roles and data attributes. */
export const test = base.extend({
  context: async ({ context }, provide) => {
    await holdEndlessAnimations(context);
    await provide(context);
  },
  page: async ({ page }, provide) => {
    watchScripts(page);
    await provide(page);
  },
  game: async ({ page }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const display = await installDisplay(page);
    const game = {
      ...display,
      button: (name) => page.getByRole('button', { name }),
      expectScreen: (name) => expect(page.locator('[data-game]')).toHaveAttribute('data-screen', name),
      hud: async (name) => Number(await page.locator(`[data-hud="${name}"]`).getAttribute('data-value')),
      /** Waits out the moment in which an interrupting screen ignores presses. */
      untilListening: () => expect(page.locator('[data-deaf]')).toHaveCount(0),
      /** Sits through the count after a pause, up to the first tick of play. */
      async countIn() {
        await expect(page.getByRole('timer', { name: 'Get ready' })).toBeVisible();
        while (await page.getByRole('timer', { name: 'Get ready' }).count()) await display.ticks(5);
        await display.firstTick();
      },
      /** Puts saves in storage, by name, before the arcade has opened. */
      async store(saves) {
        await page.goto('/favicon.svg');
        await page.evaluate((entries) => {
          for (const [name, text] of entries) localStorage.setItem(`daydream-arcade:${name}`, text);
        }, Object.entries(saves));
      },
      stored: (name) =>
        page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `daydream-arcade:${name}`),
      async start(address) {
        await page.goto(address);
        await expect(page.locator('[data-main]')).toBeFocused();
        await page.keyboard.press('Space');
        await game.expectScreen('playing');
        await display.firstTick();
      },
    };
    await provide(game);
    expect(errors).toEqual([]);
  },
});

/** Where the basket is drawn, as a fraction of the canvas's width: the middle of its wicker in Witch Land. */
export function basketPlace(page) {
  return page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const WICKER = [0xf3, 0xc0, 0x7c];
    const columns = [];
    for (let pixel = 0; pixel < width * height; pixel++) {
      const isWicker = WICKER.every((level, channel) => Math.abs(data[pixel * 4 + channel] - level) <= 2);
      if (isWicker) columns.push(pixel % width);
    }
    return columns.toSorted((a, b) => a - b)[columns.length >> 1] / width;
  });
}

/** Plugs in a gamepad, after an empty slot, and returns the way to work it. */
export async function plugGamepad(page, display) {
  await page.addInitScript(() => {
    window.pad = { index: 1, mapping: 'standard', axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
  });
  const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
  const set = (index, pressed) =>
    page.evaluate(([at, is]) => (window.pad.buttons[at] = { pressed: is }), [index, pressed]);
  return {
    tilt: (x) => page.evaluate((axes) => (window.pad.axes = axes), [x, 0]),
    hold: (name, isDown) => set(BUTTONS[name], isDown),
    unplug: () => page.evaluate(() => (window.pad = null)),
    async press(...names) {
      for (const name of names) {
        await expect.poll(() => page.evaluate(() => window.pendingFrames())).toBeGreaterThan(0);
        for (const pressed of [true, false]) {
          await set(BUTTONS[name], pressed);
          await display.frames(1);
        }
      }
    },
  };
}

/** Real touches. Each call gives every finger that is down, as `[id, x, y]`. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...fingers) => {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })),
    });
    // The browser hands a move to the page with its next real frame.
    if (type === 'touchMove') await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  };
}
