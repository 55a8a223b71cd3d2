import { expect } from '@playwright/test';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createState } from '../../src/games/farm/rules/state.ts';
import { GARDEN_FIELDS, placeOf } from '../../src/games/farm/view/layout.ts';
import { frameField } from '../../src/runtime/canvas/framing.ts';
import { shapeFor } from '../../src/sim/field.ts';
import { runSave } from '../support/saves.js';
import { PHONE, plugGamepad, test, touchScreen } from './game.js';

const plot = (page, number) => page.getByRole('button', { name: new RegExp(`^Plot ${number}`) });

const grown = (kind, water = 1) => ({ kind, stage: 'flower', water, isRare: false, made: 0 });

/** Continues a saved game that differs from a new one by this much, with a tap or a click. */
async function continueFrom(page, game, { garden, ...rest }, press = 'click') {
  const state = { ...createState(1), ...rest };
  Object.assign(state.garden, garden);
  await page.goto('/farm');
  await page.evaluate((text) => localStorage.setItem('daydream-arcade:farm', text), runSave(state));
  await reloadAndContinue(page, game, press);
}

async function reloadAndContinue(page, game, press = 'click') {
  await page.reload();
  await game.button(/Continue/)[press]();
  await expect(page.locator('canvas')).toBeVisible();
  await untilReady(page, game);
}

/** Until the screen takes presses again, and its loop has begun. */
async function untilReady(page, game) {
  await game.ticks(10);
  await expect(page.locator('[data-deaf], [data-shield]')).toHaveCount(0);
}

/** Where a point that is measured from a plot's root is drawn, in the page. */
function onScreen(size, index, { x, y }) {
  const shape = shapeFor(size);
  const camera = frameField(GARDEN_FIELDS[shape], size);
  const root = placeOf(shape, index).plot;
  return [camera.x + (root.x + x) * camera.scale, camera.y + (root.y + y) * camera.scale];
}

/** Waits until the plots' buttons have followed the picture. */
async function resize(page, size) {
  await page.setViewportSize(size);
  const [, bottom] = onScreen(size, 2, { x: 0, y: 36 });
  await expect
    .poll(() => plot(page, 3).evaluate((button) => button.getBoundingClientRect().bottom))
    .toBeCloseTo(bottom, 0);
}

const actionAt = (page, [x, y]) =>
  page.evaluate((at) => document.elementFromPoint(...at).closest('[data-action]')?.dataset.action, [x, y]);

/** Walks the row from end to end, pressing Space at each plot: about six seconds. */
async function tendRow(page, game) {
  for (const key of ['ArrowLeft', 'ArrowRight']) {
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press(key);
      await page.keyboard.press('Space');
    }
    await game.ticks(180);
  }
}

test('plays a wave, buys a flower, reloads, and plants it', async ({ page, game }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await game.start('/farm?seed=1');
  await expect(page.getByText('Plant!')).toBeVisible();
  await page.keyboard.press('x');
  await game.ticks(240);
  await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: thirsty Daisy');
  await expect(page.getByText('Water!')).toBeVisible();
  await page.keyboard.press('z');
  await game.ticks(1);
  await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: Daisy');

  while ((await game.hud('earned')) < (await game.hud('target'))) await tendRow(page, game);
  await game.ticks((await game.hud('time')) * 60);
  await expect(page.getByRole('heading', { name: 'Wave 1 won!' })).toBeVisible();
  const purse = await game.hud('sparkles');

  await game.untilListening();
  await page.keyboard.press('s');
  await game.ticks(1);
  await expect(game.button(/^Tulip costs/)).toBeFocused();
  await game.untilListening();
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Space');
    await game.ticks(1);
  }
  await game.expectScreen('results');

  await page.reload();
  await game.button(/Continue/).click();
  await game.button('Next wave').click();
  await game.ticks(5);
  await page.keyboard.press('2');
  await page.keyboard.press('X');
  await game.ticks(1);
  await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: Tulip');
  expect([await game.hud('wave'), await game.hud('sparkles'), await game.hud('seeds')]).toEqual([
    2,
    purse - 100,
    4,
  ]);
});

test('a closed tab loses at most two seconds; New garden asks first and keeps the album', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.start('/farm');
  for (let row = 0; row < 3; row++) await tendRow(page, game);
  const time = await game.hud('time');
  // Read now, as after a crash, with no chance to save on the way out.
  const saved = await page.evaluate(
    () => JSON.parse(localStorage.getItem('daydream-arcade:farm')).data.state,
  );
  expect(180 - saved.garden.ticks / 60 - time).toBeLessThanOrEqual(2);

  await game.start('/farm');
  expect([await game.hud('time'), await game.hud('seeds')]).toEqual([time, 0]);
  await page.keyboard.press('Escape');
  await game.button('Save and leave').click();
  await game.button('New garden').click();
  await page.keyboard.press('Space');
  await expect(game.button('New garden')).toBeFocused();
  await game.button('New garden').click();
  await game.button('Start a new garden').click();
  await game.expectScreen('playing');
  expect([await game.hud('time'), await game.hud('seeds')]).toEqual([180, 5]);
  await page.reload();
  await game.button('Album').click();
  await expect(page.getByText(/[12] of 16 found/)).toBeVisible();
});

test('Space in the very first moment continues a saved garden, and never starts over it', async ({
  page,
  game,
}) => {
  await page.addInitScript(
    (text) => {
      localStorage.setItem('daydream-arcade:farm', text);
      const observer = new MutationObserver(() => {
        const button = document.querySelector('[data-main]');
        if (!button) return;
        observer.disconnect();
        button.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      });
      observer.observe(document, { childList: true, subtree: true });
    },
    runSave({ ...createState(1), wave: 4 }),
  );
  await page.goto('/farm');
  await game.expectScreen('playing');
  expect(await game.hud('wave')).toBe(4);
});

test('a second tab takes the garden over, and the first never writes over it', async ({ game, context }) => {
  await game.start('/farm');
  const other = await context.newPage();
  await other.goto('/farm');
  await other.getByRole('button', { name: /Continue/ }).click();
  await expect(other.locator('[data-hud="seeds"]')).toBeVisible();
  await other.keyboard.press('x');
  await expect(other.locator('[data-hud="seeds"]')).toHaveAttribute('data-value', '4');
  await other.keyboard.press('Escape');

  await game.button('Continue the newer one').click();
  await game.expectScreen('playing');
  expect(await game.hud('seeds')).toBe(4);
});

test('a mouse alone plants, waters, digs and shops, and each step is announced @slow', async ({
  page,
  game,
}) => {
  await page.goto('/farm');
  await game.button('New garden').click();
  await game.expectScreen('playing');
  for (const ticks of [260, 30]) {
    await plot(page, 4).click();
    await game.ticks(ticks);
  }
  await game.button(/Dig/).hover();
  await page.mouse.down();
  await game.ticks(90);
  await page.mouse.up();
  await expect(page.getByRole('log').locator('p')).toHaveText([
    'At plot 4 of 5: Daisy.',
    'Planted Daisy.',
    'Plot 4 is thirsty.',
    'Watered.',
    'Plot 4 is empty.',
  ]);
  for (const [name, screen] of [
    ['Shop', 'shop'],
    ['Done', 'playing'],
  ]) {
    await game.button(name).click();
    await game.ticks(2);
    await game.expectScreen(screen);
  }
});

test('a mouse is told that it can point, and which keys do the same', async ({ page, game }) => {
  await continueFrom(page, game, {});
  await expect(page.locator('.dda-lesson')).toHaveText('XPlant!');
  await expect(page.locator('.dda-lesson-hand')).toBeVisible();
  await page.keyboard.press('Escape');
  await game.button('Save and leave').click();
  await expect(page.getByText(/Plant seeds Click or X/)).toBeVisible();
});

test('a reload stays on the season’s ending', async ({ page, game }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await continueFrom(page, game, { wave: 6, phase: 'judged', garden: { ticks: 180 * 60, earned: 5000 } });
  await game.button('Finish the season').click();
  await game.ticks(10);
  // Read now, as after a crash, with no chance to save on the way out.
  expect(await page.evaluate(() => localStorage.getItem('daydream-arcade:farm'))).toContain('seasonOver');
  await reloadAndContinue(page, game);
  await expect(page.getByRole('heading', { name: 'What a garden!' })).toBeVisible();
});

test('keys and a gamepad undo purchases after a reload, until the shop closes', async ({ page, game }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const pad = await plugGamepad(page, game);
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await game.ticks(5);
    }
  };
  await continueFrom(page, game, { purse: 500, isShopping: true });
  await keys('Space', 'Space');
  await game.button(/^Cactus costs/).focus();
  await keys('Space', 'Space');
  await reloadAndContinue(page, game);
  expect(await game.hud('sparkles')).toBe(50);

  await keys('ArrowLeft', 'ArrowLeft');
  await expect(game.button(/^Undo.*Cactus for 350/)).toBeFocused();
  await keys('Space');
  expect(await game.hud('sparkles')).toBe(400);
  await pad.press('a');
  await game.ticks(5);
  expect(await game.hud('sparkles')).toBe(500);
  await expect(game.button('Done')).toBeFocused();

  await game.button(/^Tulip costs/).focus();
  await keys('Space', 'Space', 's', 's');
  await game.expectScreen('shop');
  expect([await game.hud('sparkles'), await game.button(/^Undo/).count()]).toEqual([400, 0]);
});

test('a gamepad walks, plants, digs and shops', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await page.goto('/farm');
  await pad.press('a');
  await game.expectScreen('playing');
  await game.firstTick();
  await pad.press('left', 'a');
  await game.ticks(60);
  await expect(plot(page, 2)).toHaveAccessibleName('Plot 2: Daisy');
  await pad.hold('x', true);
  await game.ticks(50);
  await pad.hold('x', false);
  await pad.press('y');
  await game.expectScreen('shop');
  await game.untilListening();
  await pad.press('a');
  await game.ticks(5);
  await game.expectScreen('playing');
  expect(await game.hud('seeds')).toBe(5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const SIZES = [
    [320, 568],
    [390, 664],
    [390, 720],
    [568, 320],
    [667, 375],
    [740, 300],
    [750, 342],
  ].map(([width, height]) => ({ width, height }));

  test('a tap on Undo gives a purchase back', async ({ page, game }) => {
    await continueFrom(page, game, { purse: 100, isShopping: true }, 'tap');
    for (const [name, purse] of [
      [/^Buy/, 0],
      [/^Undo/, 100],
    ]) {
      await game.button(name).tap();
      await game.ticks(5);
      expect(await game.hud('sparkles')).toBe(purse);
    }
  });

  for (const [shape, index] of [
    ['tall', 4],
    ['wide', 2],
  ]) {
    test(`on a ${shape} screen, every corner of a sign waters the plot that it points at`, async ({
      page,
      game,
    }) => {
      const sizes = SIZES.filter((size) => shapeFor(size) === shape);
      const plots = [0, 1, 2, 3, 4].map((each) => grown('cactus', each === index ? 0 : 1));
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.setViewportSize(sizes[0]);
      await continueFrom(page, game, { garden: { plots } }, 'tap');
      for (const size of sizes) {
        await resize(page, size);
        const { x, y, width, height } = await page.locator('.dda-lesson').boundingBox();
        for (const across of [x + 5, x + width - 5])
          for (const down of [y + 5, y + height - 5])
            expect(await actionAt(page, [across, down]), JSON.stringify(size)).toBe(`plot${index}`);
      }
      await page.getByText('Water!').tap();
      await game.ticks(70);
      await expect(plot(page, index + 1)).toHaveAccessibleName(`Plot ${index + 1}: Cactus`);
    });
  }

  test('a head, bubble or visitor that is drawn over the plot behind belongs to its own', async ({
    page,
    game,
  }) => {
    const plots = [
      grown('rose'),
      grown('sunflower'),
      null,
      { ...grown('tulip', 0), stage: 'sapling' },
      grown('rose'),
    ];
    await continueFrom(page, game, { garden: { plots, visitor: { plot: 1, ticks: 70 } } }, 'tap');
    const touched = (index, x, y) => actionAt(page, onScreen(PHONE.viewport, index, { x, y }));
    expect([await touched(1, -10, -125), await touched(1, 45, -160), await touched(3, -16, -112)]).toEqual([
      'plot1',
      'plot1',
      'plot3',
    ]);
  });

  test('the dig lesson is the Dig button, which takes one flower however long a palm stays', async ({
    page,
    game,
  }) => {
    const plots = KINDS.slice(0, 5).map(() => grown('cactus'));
    await continueFrom(page, game, { kinds: ['daisy', 'cactus'], garden: { plots } }, 'tap');
    const touch = await touchScreen(page);
    const { x, y } = await page.getByText('Hold to make room!').boundingBox();
    const palm = [0, x + 5, y + 5];
    await touch('touchStart', palm);
    await game.ticks(60);
    await expect(plot(page, 3)).toHaveAccessibleName('Plot 3: empty');
    await touch('touchStart', palm, [1, ...onScreen(PHONE.viewport, 4, { x: 0, y: 0 })]);
    await game.ticks(240);
    await expect(page.getByRole('log')).toContainText('At plot 5 of 5');
    expect(await game.hud('seeds')).toBe(1);
  });

  test('with all eight kinds, the toolbar is on screen and clear of the plots', async ({ page, game }) => {
    // A full garden without the chosen kind, so Dig carries its lesson too.
    const plots = KINDS.slice(1, 6).map((kind) => grown(kind));
    await continueFrom(page, game, { kinds: KINDS, garden: { plots } }, 'tap');
    const faults = () =>
      page.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const beds = Math.max(...boxes('.dda-plot').map(({ bottom }) => bottom));
        // The chosen kind rises by a few pixels.
        return boxes('.dda-toolbar button')
          .filter(({ width, top, right }) => width > 0 && (top < beds - 4 || right > innerWidth))
          .map((box) => ({ beds, ...box.toJSON() }));
      });
    for (const size of SIZES) {
      await resize(page, size);
      expect(await faults(), JSON.stringify(size)).toEqual([]);
    }
  });

  test('each plot is a big target that a tap plants, and holding Dig digs', async ({ page, game }) => {
    await page.goto('/farm');
    await game.button('New garden').tap();
    await game.expectScreen('playing');
    for (const number of [1, 2, 3, 4, 5]) {
      const { width, height } = await plot(page, number).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(100);
      await plot(page, number).tap();
    }
    await game.ticks(270);
    expect(await game.hud('seeds')).toBe(0);

    const touch = await touchScreen(page);
    const { x, y } = await game.button(/Dig/).boundingBox();
    await touch('touchStart', [0, x + 20, y + 20]);
    await game.ticks(20);
    await touch('touchMove', [0, x + 20, y - 300]);
    await game.ticks(60);
    expect(await game.hud('seeds')).toBe(0);
    await touch('touchMove', [0, x + 20, y + 20]);
    await game.ticks(60);
    expect(await game.hud('seeds')).toBe(1);
  });
});
