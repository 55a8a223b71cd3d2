// The layout checks. Each screen must fit in English, in German, and in a pseudo-language that is 40% longer.
//
// `npm run sheets` runs the tests with "fit" or "fits" in their titles, takes pictures in place of these checks, and
// joins them into contact sheets in `sheets/`. The single pictures are in `sheets/pictures/<language>/<size>/`.
//
//   npm run sheets                                     every screen in English, at four sizes
//   SHEET_LANGUAGES=es,fr,de,pt,id npm run sheets      or `pseudo`, in a run without `es`
//   SHEET_SIZES=320x360,568x320 npm run sheets -- farm   other sizes, and anything for `playwright test`
//
// To take pictures in any run of Playwright, name a folder for them in SHEETS.
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { untilDownloaded } from './arrivals.js';
import { speak } from './languages.js';
import { PICTURES, takePictures, untilStill } from './pictures.js';

/** A layout follows the game's own box, so a window of an embed's size stands for the embed. */
const SIZES = [
  [320, 360],
  [360, 360],
  [390, 360],
  [568, 320],
  [750, 342],
  [320, 568],
  [390, 664],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [2560, 1440],
];

/** Each of these has the layout of a neighbour above, and more room for words. */
const ROOMIER = ['360×360', '390×360', '390×844', '844×390', '2560×1440'];

/** Controls and words that are cut off, that overlap, or that are too small to tap or to read. */
export function faults(page) {
  return page.evaluate(() => {
    const root = document.querySelector('.dda');
    if (!root) return ['nothing is shown'];
    const isShown = (element) =>
      !element.closest('[inert], .dda-unseen') &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
    const lineage = (element) => (element === root ? [root] : [element, ...lineage(element.parentElement)]);
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isWithin = (a, b) =>
      a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
    const measured = (element) => ({
      element,
      name: element.ariaLabel ?? element.textContent,
      box: element.getBoundingClientRect(),
    });

    /** The font size, shrunk by whatever scales the element. */
    const drawnSize = (element, pseudo) =>
      lineage(element).reduce(
        (size, each) => size * (parseFloat(getComputedStyle(each).scale) || 1),
        parseFloat(getComputedStyle(element, pseudo).fontSize),
      );

    /** Each line of an element's own words, without the blank above and below its letters. */
    function linesOf(element) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      return texts.flatMap((text) => {
        const range = new Range();
        range.selectNode(text);
        return [...range.getClientRects()].map(({ x, y, width, height }) => ({
          element,
          name: (element.closest('h1') ?? text).textContent,
          box: new DOMRect(x + 1, y + height / 5, width - 2, height * 0.6),
          size: drawnSize(element),
        }));
      });
    }

    const badgesOf = (element) =>
      ['::before', '::after']
        .filter((pseudo) => /^("[^"]|counter)/.test(getComputedStyle(element, pseudo).content))
        .map((pseudo) => ({ name: element.textContent + pseudo, size: drawnSize(element, pseudo) }));

    const clipsOf = (element) =>
      lineage(element)
        .filter((each) => getComputedStyle(each).overflow !== 'visible')
        .map((each) => each.getBoundingClientRect());
    const isCutOff = ({ element, box }) => !clipsOf(element).every((clip) => isWithin(box, clip));

    // Sliders lie unseen over their pictures.
    const controls = [
      ...all('button:not(.dda-plot, .dda-home-thing), a'),
      ...root.querySelectorAll('[type=range]'),
    ]
      .filter((element) => !element.closest('[inert]'))
      .map(measured);
    // A plate drops what it has no room for, whole.
    const lines = all('*')
      .flatMap(linesOf)
      .filter(({ element, box }) =>
        overlap(box, (element.closest('.dda-seeds') ?? element).getBoundingClientRect()),
      );
    const things = [...controls, ...lines];
    // Upright, Farm's news lies over the purse and the mix for a moment, to keep off the garden.
    const isNewsOver = (a, b) => a.closest('.dda-banner') && b.closest('.dda-purse, .dda-mix');
    const areTogether = (a, b) =>
      isNewsOver(a, b) ||
      isNewsOver(b, a) ||
      a.contains(b) ||
      b.contains(a) ||
      Boolean(a.closest('h1')?.contains(b));
    const collides = (a, b) => !areTogether(a.element, b.element) && overlap(a.box, b.box);
    const spills = ({ element, box }) =>
      !element.closest('kbd, .dda-farm-new, .dda-plot .dda-lesson') &&
      !isWithin(box, (element.closest('button, a, .dda-panel > div') ?? root).getBoundingClientRect());

    // The chosen kind rises by a few pixels.
    const bedsEnd = Math.max(...all('.dda-plot').map((plot) => measured(plot).box.bottom - 4));
    const found = {
      'cut off': [...things, ...all('.dda-plot, .dda-panel').map(measured)].filter(isCutOff),
      'too small to tap': controls.filter(({ box }) => Math.min(box.width, box.height) < 43.9),
      'too small to read': [...lines, ...all('*').flatMap(badgesOf)].filter(({ size }) => size < 11.99),
      overlaps: things.filter((thing) => things.some((other) => collides(thing, other))),
      'hides a plot': controls.filter(
        ({ element, box }) => element.closest('.dda-toolbar') && box.top < bedsEnd,
      ),
      'spills out': lines.filter(spills),
    };
    return [
      ...new Set(
        Object.entries(found).flatMap(([fault, list]) => list.map(({ name }) => `${fault}: ${name}`)),
      ),
    ];
  });
}

/** Controls that no presses of the arrows lead to. A gamepad's d-pad steers by the same code, and has no Tab. */
export function unreachable(page) {
  return page.evaluate(() => {
    const start = document.activeElement;
    const reached = new Set([start]);
    for (const control of reached) {
      const sideways = control.matches('input') ? [] : ['ArrowLeft', 'ArrowRight'];
      for (const key of ['ArrowUp', 'ArrowDown', ...sideways]) {
        control.focus();
        control.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        reached.add(document.activeElement);
      }
    }
    start.focus();
    return (
      [...document.querySelectorAll('button, a, input:not([hidden])')]
        .filter((control) => !control.closest('[inert]') && !reached.has(control))
        // In a run, only Tab leads out of the game.
        .filter(
          (control) =>
            !control.matches(':is([data-screen=paused], [data-screen=shop], [data-screen=results]) a'),
        )
        .map((control) => control.ariaLabel ?? control.textContent)
    );
  });
}

/** New words may still be popping up, or being measured, so a fault counts if it outlasts that. */
async function lastingFaults(page) {
  const first = await faults(page);
  if (first.length === 0) return first;
  await untilStill(page);
  return faults(page);
}

/** Checks the screen at its present size. A fault in a longer language fails the test at its end, with the others. */
export async function expectFits(page, what = 'the screen') {
  // Or this might be the screen before the one that was asked for.
  await untilDownloaded(page);
  if (PICTURES) {
    await takePictures(page);
    return;
  }
  const { width, height } = page.viewportSize();
  const size = `${width}×${height}`;
  await expect.poll(() => faults(page), { message: `${what} in en at ${size}` }).toEqual([]);
  if (ROOMIER.includes(size)) return;

  const found = [];
  for (const language of ['de', 'pseudo']) {
    await speak(page, language);
    found.push(...(await lastingFaults(page)).map((fault) => `${language}: ${fault}`));
  }
  await speak(page, 'en');
  expect.soft(found, `${what} at ${size}`).toEqual([]);
}

/** `also` runs at each size, in English. */
export async function expectFitsEverywhere(page, also = async () => {}) {
  await untilDownloaded(page);
  await expect(page.locator('[data-deaf]')).toHaveCount(0);
  for (const [width, height] of PICTURES ? PICTURES.sizes : SIZES) {
    await page.setViewportSize({ width, height });
    await expectFits(page);
    if (PICTURES) continue;
    await expect(page.locator('[data-deaf]')).toHaveCount(0);
    expect(await unreachable(page), `at ${width}×${height}`).toEqual([]);
    await also();
  }
  // This is also what a 1280×720 window is at 200% zoom.
  await page.setViewportSize({ width: 640, height: 360 });
  if (PICTURES) return;
  await expect.poll(() => faults(page), { message: 'in en at 640×360' }).toEqual([]);
  await expectAccessible(page);
}

/** A run pauses when its box changes shape, so `start` brings the screen up afresh at each size. */
export async function expectPlayFits(page, start, sizes = SIZES) {
  for (const [width, height] of PICTURES ? PICTURES.sizes : sizes) {
    await page.setViewportSize({ width, height });
    await start();
    await expectFits(page);
  }
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    // No page here has another site's frame in it, and these spare a second page and a report of all that passed.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)).toEqual([]);
}
