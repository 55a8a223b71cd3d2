import { expect } from '@playwright/test';
import { keystrokes } from '../bots/dream-keys.js';

/** Ticks that are drawn small before a scene, so that its code is as hot as it is in real play. */
const WARM_UP = 900;
/** Frames at full size before a scene, in which its pictures are rasterised. */
const SETTLE = 10;

/**
 * Runs in the page. Each frame is exactly one tick and presses that tick's keys, so a scene is the same
 * however slow the machine, and stands still while the other page is measured.
 */
function installPlayer(strokes) {
  const realFrame = requestAnimationFrame.bind(window);
  let requests = new Map();
  let [lastId, tick, due] = [0, 0, 0];
  window.requestAnimationFrame = (callback) => (requests.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => requests.delete(id);

  const send = (type, key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));

  function frame() {
    if (tick === due && strokes.length > 0) {
      const { up, down, ticks } = strokes.shift();
      for (const key of up) send('keyup', key);
      for (const key of down) send('keydown', key);
      due += ticks;
    }
    // Half-way between ticks, clear of rounding.
    const now = tick === 0 ? 0 : ((tick + 0.5) * 1000) / 60;
    const callbacks = requests;
    requests = new Map();
    tick += 1;
    for (const callback of callbacks.values()) callback(now);
  }

  window.play = (count) =>
    new Promise((resolve) => {
      realFrame(function next() {
        if (count-- === 0) return resolve();
        frame();
        return realFrame(next);
      });
    });

  window.resize = (width, height) => {
    Object.assign(document.querySelector('canvas').style, { width, height });
    return new Promise((resolve) => realFrame(() => realFrame(resolve)));
  };

  window.hurry = async (count) => {
    for (let left = count; left > 0; left--) {
      frame();
      // React renders in a microtask.
      await Promise.resolve();
    }
  };
}

/** Opens a scene in a browser context of its own, and plays it up to the tick where measuring starts. */
export async function openScene(browser, ratio, origin, scene) {
  const { path, saves = {}, first, button, inputs = [], keys = {}, from = WARM_UP + SETTLE } = scene;
  const page = await browser.newPage({ deviceScaleFactor: ratio });
  const swapped = (list) => list.flatMap((key) => keys[key] ?? key);
  const strokes = keystrokes(inputs).map(({ up, down, ticks }) => ({
    up: swapped(up),
    down: swapped(down),
    ticks,
  }));
  await page.addInitScript(installPlayer, strokes);
  await page.addInitScript((texts) => {
    for (const [name, text] of Object.entries(texts)) localStorage.setItem(`daydream-arcade:${name}`, text);
  }, saves);
  await page.goto(origin + path);
  await page.locator('[data-main]').waitFor();
  if (first) await page.locator(first).click();
  // A real press, so that the music plays.
  if (button) await page.getByRole('button', { name: button }).press('Space');
  const expectPlaying = () => expect(page.locator('[data-screen="playing"]')).toHaveCount(button ? 1 : 0);
  await expectPlaying();

  await page.evaluate(
    async ([unseen, small, settle]) => {
      await window.resize('0', '0');
      await window.hurry(unseen);
      await window.resize('96px', '54px');
      await window.hurry(small);
      await window.resize('100vw', '100vh');
      await window.play(settle);
    },
    [Math.max(from - SETTLE - WARM_UP, 0), Math.min(from - SETTLE, WARM_UP), SETTLE],
  );

  return {
    page,
    session: await page.context().newCDPSession(page),
    play: (frames) => page.evaluate((count) => window.play(count), frames),
    /** A scene that ended early, strayed from its script or lost resolution would flatter the figures. */
    async close() {
      await expectPlaying();
      await scene.check?.(page);
      await expect(page.locator('canvas')).toHaveJSProperty('width', 960 * ratio);
      await page.close();
    },
  };
}
