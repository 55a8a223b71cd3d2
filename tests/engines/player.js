import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './until.js';

/** A backdrop that failed to draw leaves a flat field of far fewer. */
const SCENE_COLOURS = 150;

/** What a check can do, in either browser. Screenshots are saved under names that begin with `prefix`. */
export function createPlayer(browser, host, prefix) {
  const read = (selector, name) =>
    browser.evaluate((css, key) => document.querySelector(css)?.getAttribute(key) ?? null, selector, name);

  const player = {
    read,
    hud: async (name) => Number((await read(`[data-hud="${name}"]`, 'data-value')) ?? NaN),
    expectScreen: (name) => until(async () => assert.equal(await read('[data-game]', 'data-screen'), name)),
    errors: () => browser.evaluate(() => window.errors ?? []),
    workerState: () => browser.evaluate(() => navigator.serviceWorker.controller?.state ?? null),

    goldenVerdicts: () =>
      browser.evaluate(
        async (address) => (await import(address)).verdicts(),
        host.address('/golden/page.js'),
      ),

    async open(path) {
      await browser.goto(host.address(path));
      await browser.evaluate(() => {
        window.errors = [];
        for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
          addEventListener(type, (event) =>
            window.errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
          );
        }
      });
      await until(async () => assert.notEqual(await read('[data-main]:focus', 'data-main'), null));
    },

    text: (selector) => browser.evaluate((wanted) => document.querySelector(wanted).textContent, selector),

    async press(key) {
      await browser.down(key);
      await browser.up(key);
    },

    async hold(key, check) {
      await browser.down(key);
      await until(check).finally(() => browser.up(key));
    },

    /** Saves the screen for a person to look at, once its pictures and font are in and it has faded in. */
    async photograph(name) {
      await until(async () => assert.deepEqual(await browser.evaluate(unloaded), []));
      await sleep(1000);
      await browser.evaluate(twoFrames);
      writeFileSync(`${prefix}-${name}.png`, await browser.screenshot(), 'base64');
      assert.deepEqual(await browser.evaluate(overflowing), []);
    },

    /** Where `colour` is on the screen itself, as a fraction of its width. */
    async placeOf(colour) {
      const { place, colours } = await browser.evaluate(survey, await browser.screenshot(), colour);
      assert.ok(colours > SCENE_COLOURS, `The scene has only ${colours} colours.`);
      assert.ok(place, `Nothing is drawn in #${colour}.`);
      return place;
    },
  };
  return player;
}

/** On a busy machine WebKit paints well behind its layout. */
function twoFrames() {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve())));
}

/** Pictures that hang out of the window, leaving aside those that their frame crops. */
function overflowing() {
  return [...document.querySelectorAll('.dda-screen > img')]
    .filter((image) => image.getBoundingClientRect().bottom > innerHeight)
    .map((image) => image.src.slice(0, 80));
}

function unloaded() {
  const pictures = [...document.images].filter((image) => !image.naturalWidth);
  const hasFont = [...document.fonts].some((face) => face.status === 'loaded');
  return [...pictures.map((image) => image.src.slice(0, 80)), ...(hasFont ? [] : ['the font'])];
}

/** Runs in the page, which has a PNG decoder. */
async function survey(screenshot, colour) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
  await image.decode();
  const { width, height } = image;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);

  const wanted = colour.match(/../g).map((pair) => parseInt(pair, 16));
  const columns = [];
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) {
    colours.add(((data[at] >> 4) << 8) | ((data[at + 1] >> 4) << 4) | (data[at + 2] >> 4));
    if (wanted.every((level, channel) => Math.abs(data[at + channel] - level) <= 2)) {
      columns.push((at / 4) % width);
    }
  }
  const middle = columns.toSorted((a, b) => a - b)[columns.length >> 1];
  return { place: columns.length > 20 ? middle / width : null, colours: colours.size };
}
