import { expect } from '@playwright/test';
import { plugGamepad, test } from './game.js';
import { expectAccessible, expectFits, unreachable } from './layout.js';
import { byMouse, byTouch, heard, placeOfCell, roomIn, savedPlan, sizeOfRoom } from './maker.js';

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

/** Opens the workshop on the first room, and shows frames until the room has been drawn. */
async function open(page, game, search = '') {
  await page.goto(`/dreams/maker${search}`);
  await roomIn(page).waitFor({ state: 'attached' });
  await expect(roomIn(page)).toBeFocused();
  await game.frames(1);
}

const rowsOf = async (game, page = 0) => (await savedPlan(game))?.pages[page].rows;

/** Runs right, hopping over the first room's ditch, and stops in its doorway. */
async function runToTheDoor(page, game) {
  await page.keyboard.down('ArrowRight');
  await game.ticks(62);
  await page.keyboard.down('Space');
  await game.ticks(118);
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');
  await game.ticks(45);
}

/** How many pixels of a cell are the pink of the castles' trim. */
async function trimAt(page, cell) {
  const [from, to] = await Promise.all(
    [-0.5, 0.5].map((by) => placeOfCell(page, [cell[0] + by, cell[1] + by])),
  );
  return page.locator('canvas').evaluate(
    (canvas, [a, b]) => {
      const ratio = canvas.width / canvas.clientWidth;
      const box = [a.x, a.y, b.x - a.x, b.y - a.y].map((pixels) => pixels * ratio);
      const { data } = canvas.getContext('2d').getImageData(...box);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffdec6ff).length;
    },
    [from, to],
  );
}

test.describe('by touch', () => {
  test.use(TABLET);

  test('a child paints, drags and rubs out with a thumb at rest, and pinches without a mark', async ({
    page,
    game,
  }) => {
    await open(page, game);
    const hands = await byTouch(page, game);
    const { fingers } = hands;
    await fingers.land(1, await placeOfCell(page, [0, 5]));
    await page.waitForTimeout(500);
    await hands.stroke([5, 6], [9, 6]);
    await hands.pick('Flying bed');
    await hands.stroke([11, 3]);
    await hands.stroke([16, 3], [19, 3]);
    await hands.stroke([20, 9], [17, 9]);
    await hands.press('Rubber');
    await hands.stroke([7, 6]);
    await fingers.lift(1);
    const made = await rowsOf(game);
    expect([made[3], made[5], made[6], made[9]]).toEqual([
      '...........b--------....',
      '........................',
      '.....##.##..............',
      '...C.............E......',
    ]);

    await hands.pick('Ground');
    const before = (await roomIn(page).boundingBox()).width;
    const [a, b] = await Promise.all([8, 14].map((column) => placeOfCell(page, [column, 1])));
    await Promise.all([fingers.land(0, a), fingers.land(1, b)]);
    for (const by of [40, 80])
      await Promise.all([fingers.move(0, { ...a, x: a.x - by }), fingers.move(1, { ...b, x: b.x + by })]);
    await fingers.lift(0);
    await fingers.lift(1);
    await game.frames(1);
    expect((await roomIn(page).boundingBox()).width).toBeGreaterThan(before * 1.4);
    expect(await rowsOf(game)).toEqual(made);

    // Quick taps on Undo all count.
    const undo = await hands.button('Undo').boundingBox();
    await fingers.tap({ x: undo.x + 20, y: undo.y + 20 }, 5);
    await expect(hands.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  });

  test('one finger adds a page, gets about, and plays from where he is looking', async ({ page, game }) => {
    await open(page, game);
    const hands = await byTouch(page, game);
    await hands.press('Add a page across');
    await hands.settle();
    expect(await sizeOfRoom(page)).toEqual({ columns: 48, rows: 13 });
    await hands.play();
    await expect(page.locator('.dda-place-name')).toContainText('Page 2');
    await expect(page.getByRole('timer').filter({ hasText: /^[123]$/ })).toHaveCount(0);
    await hands.make();

    const left = async () => (await roomIn(page).boundingBox()).x;
    const atTheEnd = await left();
    await hands.press('Hand');
    await hands.stroke([30, 3], [34, 3]);
    const slid = await left();
    expect(slid).toBeGreaterThan(atTheEnd + 100);
    await hands.press('Look left');
    await hands.settle();
    expect(await left()).toBeGreaterThan(slid + 100);
  });

  test('it fits every screen, with nothing that leaves or destroys at the bottom edge @slow', async ({
    page,
    game,
  }) => {
    await open(page, game);
    const hands = await byTouch(page, game);
    await hands.pick('Sign');
    await hands.stroke([7, 9]);
    const sizes = [
      [1280, 720],
      [1024, 768],
      [768, 1024],
      [390, 664],
      [750, 342],
      [320, 568],
      [568, 320],
    ];
    for (const [width, height] of sizes.slice(0, 5)) {
      await page.setViewportSize({ width, height });
      await expectFits(page, 'a sign’s words');
    }
    await page.setViewportSize(TABLET.viewport);
    await hands.press('Done');
    await hands.press('Add a page across');
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expectFits(page, 'the bench');
      await page.keyboard.press('Escape');
      expect(await unreachable(page), `at ${width}×${height}`).toEqual([]);
      for (const name of ['Rubber', 'Undo', 'Back to the shelf']) {
        const { y, height: tall } = await hands.button(name).boundingBox();
        expect(height - y - tall, name).toBeGreaterThan(44);
      }
      for (const drawer of ['Toy box', 'Look and tune']) {
        await hands.press(drawer);
        await expectFits(page, drawer);
        await hands.press('Done');
      }
    }
    await expectAccessible(page);
  });
});

test('a mouse paints the real ground, words a sign, changes the look, and finishes the room', async ({
  page,
  game,
}) => {
  await open(page, game);
  const hands = byMouse(page, game);
  const drawn = async (cell) => (await game.ticks(30), trimAt(page, cell));
  await expect.poll(() => drawn([7, 10])).toBeGreaterThan(50);
  expect(await trimAt(page, [7, 3])).toBe(0);
  await hands.stroke([5, 3], [9, 3]);
  expect(await drawn([7, 3])).toBeGreaterThan(50);
  const { x, y } = await placeOfCell(page, [7, 3]);
  await page.mouse.click(x, y, { button: 'right' });
  expect((await rowsOf(game))[3]).toBe('.....##.##..............');

  await hands.pick('Sign');
  await hands.stroke([6, 2]);
  await hands.press('Bubbles give your clouds back.');
  await hands.press('Done');
  await hands.press('Look and tune');
  await hands.press('Pillow sea');
  await hands.press('The lullaby');
  await hands.press('Done');
  expect(await savedPlan(game)).toMatchObject({
    look: 'sea',
    tune: 'lullaby',
    pages: [{ signs: ['refill'] }],
  });

  const width = async () => (await game.frames(1), (await roomIn(page).boundingBox()).width);
  const atHome = await width();
  await page.mouse.move(x, y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(width).toBeGreaterThan(atHome);

  await hands.play('Play from the start');
  await runToTheDoor(page, game);
  await game.expectScreen('maker');
  expect((await game.stored('dreams-shelf'))[0].finish).not.toBeNull();
});

test('the keyboard alone does it all, and a screen reader hears what is under the cursor', async ({
  page,
  game,
}) => {
  await open(page, game);
  const { keyboard } = page;
  const type = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  async function holding(key, ...keys) {
    await keyboard.down(key);
    await type(...keys);
    await keyboard.up(key);
  }

  await type('ArrowDown');
  expect((await heard(page)).slice(-2)).toEqual(['Ground', 'Column 6, row 11']);
  await type('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await holding('Space', 'ArrowRight', 'ArrowRight');
  await type('x', 'Control+z', 'z', 'y');
  expect((await rowsOf(game))[6]).toBe('.....###................');

  await type(
    'Escape',
    'ArrowRight',
    'ArrowRight',
    'Space',
    'ArrowUp',
    'ArrowUp',
    'ArrowUp',
    'ArrowUp',
    'Space',
  );
  expect((await heard(page)).slice(-2)).toEqual(['Sleepy Terror', 'It needs ground to stand on.']);
  await holding('Space', 'ArrowDown', 'ArrowDown');
  expect((await rowsOf(game))[5]).toBe('.......t................');

  await type('Escape', 'ArrowUp');
  while (
    !(await page
      .getByRole('button', { name: 'Add a page above' })
      .evaluate((button) => button.matches(':focus')))
  )
    await type('Tab');
  await type('Enter');
  expect(await sizeOfRoom(page)).toEqual({ columns: 24, rows: 26 });
  await type('t');
  await game.expectScreen('playing');
  await type('t');
  await game.expectScreen('maker');
  await expect(roomIn(page)).toBeFocused();
});

test('a gamepad alone does it all', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await open(page, game);
  const focused = page.locator(':focus');

  await pad.press('up', 'up', 'up');
  await pad.hold('a', true);
  await game.frames(1);
  await pad.press('right', 'right');
  await pad.hold('a', false);
  await game.frames(1);
  await pad.press('x');
  expect((await rowsOf(game))[6]).toBe('.....##.................');

  await pad.press('b', ...Array(9).fill('right'));
  await expect(focused).toHaveAccessibleName('Toy box');
  await pad.press('a', 'right', 'right', 'a');
  await expect(roomIn(page)).toBeFocused();
  // The press that chose the piece painted nothing.
  expect((await rowsOf(game))[6]).toBe('.....##.................');
  await pad.press('a');
  expect((await rowsOf(game))[6]).toBe('.....##M................');

  await pad.hold('right', true);
  await game.ticks(60);
  await pad.hold('right', false);
  expect(Number((await heard(page)).at(-1).match(/\d+/)[0])).toBeGreaterThan(12);

  await pad.press('b', 'right', 'up');
  await expect(focused).toHaveAccessibleName('Add a page above');
  await pad.press('a');
  expect((await sizeOfRoom(page)).rows).toBe(26);
  await pad.press('y');
  await game.expectScreen('playing');
  await pad.press('y');
  await game.expectScreen('maker');
});

test('a try is gentle, for two and assisted, as the game is @slow', async ({ page, game }) => {
  await open(page, game, '?gentle&players=2');
  const hands = byMouse(page, game);
  await hands.play();
  await expect(page.locator('[data-seat]')).toHaveCount(2);
  await expect(page.locator('[data-seat="1"] [data-hud="hearts"]')).toHaveCount(0);

  await open(page, game);
  await hands.pick('Thorns');
  await hands.stroke([5, 9], [8, 9]);
  await hands.play();
  await page.keyboard.press('Escape');
  await game.untilListening();
  await page.getByRole('switch', { name: 'No damage' }).click();
  await hands.play('From the start');
  await page.keyboard.down('ArrowRight');
  await game.ticks(50);
  expect(await game.hud('hearts')).toBe(5);
});
