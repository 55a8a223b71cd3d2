import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createState } from '../../src/games/farm/rules/state.ts';
import { garden, runSave } from '../support/saves.js';
import { test } from './game.js';

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [2560, 1440],
];

/** Controls and words that are cut off by the window, and controls that overlap or are too small to tap. */
function faults(page) {
  return page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => !element.closest('[inert], [role=log]') && element.checkVisibility())
        .map((element) => ({
          name: element.ariaLabel ?? element.textContent,
          box: element.getBoundingClientRect(),
        }));
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const controls = boxes('button:not(.dda-plot), a, input');
    return [
      ...boxes('button, a, input, h1, h2, p')
        .filter(
          ({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
        )
        .map(({ name }) => `cut off: ${name}`),
      ...controls
        .filter(({ box }) => Math.min(box.width, box.height) < 43.9)
        .map(({ name }) => `small: ${name}`),
      ...controls
        .filter((control) => controls.some((other) => other !== control && overlap(control.box, other.box)))
        .map(({ name }) => `overlaps: ${name}`),
    ];
  });
}

/** Controls that no presses of the arrows lead to. A gamepad's d-pad steers by the same code, and has no Tab. */
function unreachable(page) {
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

async function expectFitsEverywhere(page, also = async () => {}) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => faults(page), { message: `at ${width}×${height}` }).toEqual([]);
    await expect(page.locator('[data-deaf]')).toHaveCount(0);
    expect(await unreachable(page), `at ${width}×${height}`).toEqual([]);
    await also();
  }
  // This is also what a 1280×720 window is at 200% zoom.
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => faults(page)).toEqual([]);
  await expectAccessible(page);
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)).toEqual([]);
}

test.use({ reducedMotion: 'reduce', viewport: { width: 640, height: 360 } });

for (const address of ['/', '/nowhere', '/basket/unicorn', '/basket/funky', '/farm', '/dreams']) {
  test(`${address} fits every screen @slow`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectFitsEverywhere(page);
  });
}

test('the four lands hold their places on every screen', async ({ page, game }) => {
  await page.goto('/basket');
  await game.expectScreen('menu');
  await expectFitsEverywhere(page, async () => {
    const [unicorn, animal, funky, witch] = await Promise.all(
      [/Unicorn/, /Animal/, /Funky/, /Witch/].map((name) => game.button(name).boundingBox()),
    );
    const isLeftOf = (a, b) => a.x + a.width < b.x;
    const isAbove = (a, b) => a.y + a.height < b.y;
    expect([
      isLeftOf(unicorn, animal),
      isLeftOf(funky, witch),
      isAbove(unicorn, funky),
      isAbove(animal, witch),
    ]).toEqual([true, true, true, true]);
  });
});

test('pause, settings and results fit every screen @slow', async ({ page, game }) => {
  await game.start('/basket/witch?seed=3');
  await page.keyboard.press('Escape');
  await expectFitsEverywhere(page);
  await game.button('Settings').click();
  await expectFitsEverywhere(page);
  await game.button('Done').click();
  await game.button('Resume').click();
  await game.countIn();
  await game.ticks(60 * 60);
  await game.expectScreen('results');
  await expectFitsEverywhere(page);
});

test('the garden, shop, results, album and season’s end fit every screen @slow', async ({ page, game }) => {
  const state = { ...createState(1), wave: 6, kinds: KINDS, purse: 12_345 };
  Object.assign(state.garden, { ticks: 179 * 60, earned: 5000 });
  await page.goto('/');
  await page.evaluate((text) => localStorage.setItem('daydream-arcade:farm', text), runSave(state));
  await game.start('/farm');
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.reload();
    await game.button(/Continue/).click();
    await game.expectScreen('playing');
    expect(await faults(page)).toEqual([]);
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await game.ticks(70);
  await expectFitsEverywhere(page);
  for (const name of ['Shop', 'Album']) {
    await page.getByRole('region', { name: 'Results' }).getByRole('button', { name }).click();
    await game.ticks(2);
    await expectFitsEverywhere(page);
    await game.button('Done').click();
    await game.ticks(2);
  }
  await game.button('Finish the season').click();
  await game.ticks(2);
  await expectFitsEverywhere(page);
});

test('the controls and progress pages fit every screen @slow', async ({ page, game }) => {
  await page.goto('/farm');
  await game.button('Settings').click();
  for (const name of ['Controls', 'Progress']) {
    await game.button(name).click();
    await expectFitsEverywhere(page);
  }
});

test('the story, a dream, its pause and its ending fit every screen @slow', async ({ page, game }) => {
  await page.goto('/dreams');
  await game.button('New dream').click();
  await expectFitsEverywhere(page);
  const nearTheEnd = runSave({
    room: 'lair',
    checkpoints: {},
    keys: ['gaps', 'tower', 'fight'],
    stars: [],
    cracks: 3,
    ticks: 9e4,
  });
  await page.evaluate((text) => localStorage.setItem('daydream-arcade:dreams', text), nearTheEnd);
  await game.start('/dreams');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectFitsEverywhere(page);
  await game.button('Resume').click();
  await game.countIn();
  await game.ticks(250);
  await game.expectScreen('results');
  await expectFitsEverywhere(page);
});

test('starting again, importing and bringing a game back fit every screen @slow', async ({ page, game }) => {
  await game.store({ farm: runSave(garden({ wave: 40, kinds: KINDS, purse: 123_456 })) });
  await page.goto('/farm');
  await game.button('New garden').click();
  await expectFitsEverywhere(page);
  for (const name of ['Keep my garden', 'Settings', 'Progress']) await game.button(name).click();
  await page.getByLabel('Progress file').setInputFiles('tests/fixtures/saves/progress-file-v1.json');
  await expect(game.button('Import it')).toBeVisible();
  await expectFitsEverywhere(page);
  for (const name of ['Import it', 'Keep this one', 'Bring back a game']) {
    await game.button(name).click();
    await expectFitsEverywhere(page);
  }
});
