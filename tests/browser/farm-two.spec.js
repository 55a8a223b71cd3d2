import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createGentleState } from '../../src/games/farm/rules/state.ts';
import { garden, runSave } from '../support/saves.js';
import { test, touchScreen } from './game.js';
import { placeOn } from './hands.js';
import { expectFitsEverywhere, expectPlayFits } from './layout.js';
import { byKey, byPad, byTouch, join, plugTwoPads, TABLET } from './together.js';

test.use({ viewport: { width: 640, height: 360 } });

const TWO_KINDS = { farm: runSave(garden({ kinds: ['daisy', 'tulip'] })) };

/** What grows in each plot, as a screen reader hears it, thirsty or not. */
const plots = (page) =>
  page.locator('.dda-plot').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(' ').at(-1)));

async function begin(game, button = /^Continue/) {
  await game.button(button).click();
  await game.expectScreen('playing');
  await game.firstTick();
}

async function type(page, game, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await game.ticks(2);
  }
}

test('a split keyboard: each plants her own kind, they water together, and one digs by holding', async ({
  page,
  game,
}) => {
  await game.store(TWO_KINDS);
  await game.start('/farm?players=2');
  await expect(page.locator('.dda-lesson[data-whose="1"]')).toContainText('W');
  await type(page, game, 'ArrowDown', 'ArrowUp', 'a', 'w');
  await game.ticks(70);
  expect(await plots(page)).toEqual(['Daisy', 'empty', 'empty', 'Tulip', 'empty']);

  await type(page, game, 'd', 'd', 'd', 'w');
  await game.ticks(40);
  await type(page, game, 'ArrowUp');
  await game.ticks(50);
  expect(await game.hud('earned')).toBe(3);

  await type(page, game, 'ArrowLeft', 'ArrowUp');
  await game.ticks(30);
  await type(page, game, 'ArrowDown');
  await page.keyboard.down('ArrowUp');
  await game.ticks(70);
  expect(await plots(page)).toEqual(['Daisy', 'empty', 'empty', 'Tulip', 'empty']);
  await page.keyboard.up('ArrowUp');
  await type(page, game, 'ArrowUp');
  expect((await plots(page))[2]).toBe('Daisy');
});

test('either half of the keyboard browses the shop, but only Space spends', async ({ page, game }) => {
  await game.store({ farm: runSave(garden({ purse: 500 })) });
  await game.start('/farm?players=2');
  await type(page, game, 'b');
  await game.expectScreen('shop');
  await game.untilListening();
  await type(page, game, 'd');
  await expect(game.button(/^Cactus/)).toBeFocused();
  await type(page, game, 'ArrowLeft', 'Space');
  await expect(game.button(/^Buy for 100/)).toBeFocused();
  await type(page, game, 'w', 'ArrowUp');
  expect(await game.hud('sparkles')).toBe(500);
  await game.button(/^Tulip/).focus();
  await type(page, game, 'Space', 'Space', 'b');
  await game.expectScreen('playing');
  expect(await game.hud('sparkles')).toBe(400);
});

test('either half leaves a gentle wave’s results and picks, and the best is kept apart', async ({
  page,
  game,
}) => {
  const state = createGentleState(1);
  state.garden.ticks = 74 * 60;
  await game.store({ 'farm-gentle': runSave(state) });
  await game.start('/farm?gentle&players=2');
  await game.ticks(70);
  await game.untilListening();
  await type(page, game, 'ArrowUp');
  await game.untilListening();
  const name = await page.locator('.dda-card').last().textContent();
  await type(page, game, 'd', 'w');
  await game.expectScreen('playing');
  await expect(game.button(`Player 2: ${name}. Next kind`)).toBeVisible();
  expect((await game.stored('farm-together')).gentle.bestWave).toBe(1);
  expect(await game.stored('farm-gentle-best')).toBeUndefined();
});

test('two identical pads each work their own farmer', async ({ page, game }) => {
  const pads = await plugTwoPads(page, game);
  await game.store(TWO_KINDS);
  await page.goto('/farm');
  await join(page, byPad(pads[1]), byPad(pads[0]));
  await begin(game);
  await pads[0].press('down', 'right', 'a');
  await pads[1].press('left', 'a');
  await game.ticks(40);
  expect(await plots(page)).toEqual(['Daisy', 'empty', 'empty', 'empty', 'Tulip']);
});

test('a second joins from the pause and leaves again, and the target follows', async ({ page, game }) => {
  await game.store({ farm: runSave(garden({}, { ticks: 600, earned: 100 })) });
  await game.start('/farm');
  await page.keyboard.press('Escape');
  await join(page, byKey(page, 'w'), byKey(page, 'ArrowUp'));
  await begin(game, 'Resume');
  await type(page, game, 'ArrowUp');
  expect([await game.hud('target'), (await plots(page))[4]]).toEqual([310, 'Daisy']);

  await page.keyboard.press('Escape');
  await game.button('Two players').click();
  await game.button('Just me').click();
  await begin(game, 'Resume');
  await type(page, game, 'Space');
  await expect(page.locator('[data-seat="2"]')).toHaveCount(0);
  expect([await game.hud('target'), (await plots(page))[2]]).toEqual([300, 'Daisy']);
  expect((await game.stored('farm')).state.isShared).toBe(true);
});

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('four fingers at once each move the farmer whose mark they are on', async ({ page, game }) => {
    await game.store(TWO_KINDS);
    await page.goto('/farm');
    await join(page, byTouch(page, 1), byTouch(page, 2));
    await begin(game);
    await game.button(/^Player 2: Daisy/).tap();
    await game.ticks(2);

    const touch = await touchScreen(page);
    const fingers = [];
    for (const name of ['1 to plot 5', '2 to plot 1', '1 to plot 2', '2 to plot 4']) {
      const { x, y } = await placeOn(game.button(`Player ${name}`));
      fingers.push([fingers.length, x, y]);
      await touch('touchStart', ...fingers);
    }
    await game.ticks(200);
    expect(await plots(page)).toEqual(['Tulip', 'Daisy', 'empty', 'Tulip', 'Daisy']);

    await touch('touchEnd');
    const { x, y } = await placeOn(game.button(/^Plot 3/), 0.7, 0.4);
    await page.touchscreen.tap(x, y);
    await game.ticks(60);
    expect((await plots(page))[2], 'the right half of a plot is the second seat’s').toBe('Tulip');
  });

  test('beside a pad, every tap is the other seat’s', async ({ page, game }) => {
    const [pad] = await plugTwoPads(page, game);
    await game.store(TWO_KINDS);
    await page.goto('/farm');
    await join(page, byPad(pad), byTouch(page, 2));
    await begin(game);
    await pad.press('down', 'a');
    const { x, y } = await placeOn(game.button(/^Plot 1/), 0.2);
    await page.touchscreen.tap(x, y);
    await game.ticks(90);
    expect(await plots(page)).toEqual(['Daisy', 'Tulip', 'empty', 'empty', 'empty']);
    await expect(page.locator('.dda-plot-mark')).toHaveCount(0);
  });

  test('both players get the album’s entry and the best made together', async ({ page, game }) => {
    const sapling = { kind: 'daisy', stage: 'sapling', water: 0, isRare: false, made: 0 };
    const today = { ticks: 178 * 60, earned: 400, plots: [null, null, null, null, sapling] };
    const { data } = JSON.parse(readFileSync('tests/fixtures/saves/player-v1.json', 'utf8'));
    const player = (changes) => JSON.stringify({ version: 1, data: { ...data, ...changes } });
    await game.store({
      farm: runSave(garden({}, today)),
      player: player({ isGentle: false }),
      'player-2:player': player({ ids: ['2-2'], face: 'panda', chosenAt: 1 }),
    });
    await page.goto('/farm');
    await join(page, byTouch(page, 1), byTouch(page, 2));
    await begin(game);
    await game.button('Player 2 to plot 5').tap();
    await game.ticks(130);
    for (const prefix of ['', 'player-2:']) {
      expect(await game.stored(`${prefix}farm-album`)).toMatchObject({ usual: { daisy: 1 }, bestWave: 0 });
      expect((await game.stored(`${prefix}farm-together`)).ordinary.bestWave).toBe(1);
    }
  });
});

test.describe('layout for two', () => {
  test.use({ reducedMotion: 'reduce' });

  test('the menu fits every screen @slow', async ({ page, game }) => {
    await game.store({
      ...TWO_KINDS,
      'farm-together': readFileSync('tests/fixtures/saves/farm-together-v1.json', 'utf8'),
    });
    await page.goto('/farm?players=2');
    await expect(page.getByText('Best together: wave 1')).toBeVisible();
    await expectFitsEverywhere(page);
  });

  test('the shop fits every screen @slow', async ({ page, game }) => {
    await game.store({ farm: runSave(garden({ kinds: KINDS.slice(0, -1), purse: 6000 })) });
    await game.start('/farm?players=2');
    await type(page, game, 'b');
    await expectFitsEverywhere(page);
  });

  for (const device of ['keys', 'mouse']) {
    test(`play by ${device} fits each layout @slow`, async ({ page, game }) => {
      await game.store({ farm: runSave(garden({ kinds: KINDS, purse: 12_345 })) });
      const start = async () => {
        await game.start('/farm?players=2');
        if (device === 'mouse') await page.locator('.dda-purse').click({ force: true });
      };
      await expectPlayFits(page, start, [
        [320, 360],
        [390, 360],
        [568, 320],
        [750, 342],
        [320, 568],
        [390, 664],
        [768, 1024],
        [1024, 768],
      ]);
    });
  }
});
