import { expect } from '@playwright/test';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createState } from '../../src/games/farm/rules/state.ts';
import { basketSave, dream, garden, runSave } from '../support/saves.js';
import { knock } from './dream-door.js';
import { plugGamepad, test, touchScreen } from './game.js';
import { expectAccessible, expectFits, expectFitsEverywhere, expectPlayFits } from './layout.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 640, height: 360 } });

for (const address of ['/', '/nowhere', '/basket/unicorn', '/basket/funky', '/farm', '/dreams']) {
  test(`${address} fits every screen @slow`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectFitsEverywhere(page);
  });
}

test('the four lands fit every screen, and hold their places', async ({ page, game }) => {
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

test('the shop, results, album and season’s end fit every screen @slow', async ({ page, game }) => {
  const state = { ...createState(1), wave: 6, kinds: KINDS, purse: 12_345 };
  Object.assign(state.garden, { ticks: 179 * 60, earned: 5000 });
  await page.goto('/');
  await page.evaluate((text) => localStorage.setItem('daydream-arcade:farm', text), runSave(state));
  await game.start('/farm');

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

const inGarden = (kinds) => ({
  farm: runSave(garden({ wave: 6, kinds: KINDS.slice(0, kinds), purse: 12_345 })),
});

const PLAY = {
  'a land': ['/basket/witch?seed=3', {}],
  'a garden of five kinds': ['/farm', inGarden(5)],
  'a garden of every kind': ['/farm', inGarden(KINDS.length)],
  'Lunafur’s lair': [
    '/dreams',
    { dreams: runSave(dream({ room: 'lair', keys: ['gaps', 'tower', 'fight'] })) },
  ],
};

for (const [name, [address, saves]] of Object.entries(PLAY)) {
  test(`play in ${name} fits every screen @slow`, async ({ page, game }) => {
    await game.store(saves);
    await expectPlayFits(page, () => game.start(address));
  });
}

test('a lost wave, and the words for every ware, fit every screen @slow', async ({ page, game }) => {
  await game.store({ farm: runSave(garden({ purse: 150 }, { ticks: 179 * 60 })) });
  await game.start('/farm');
  await game.ticks(70);
  await expectFitsEverywhere(page);
  await page.getByRole('region', { name: 'Results' }).getByRole('button', { name: 'Shop' }).click();
  await game.ticks(2);
  // Or the card under it would swell.
  await page.mouse.move(0, 0);
  await expectFitsEverywhere(page, async () => {
    for (const ware of await page.locator('.dda-shelves button').all()) {
      await ware.focus();
      await expectFits(page, 'a ware');
    }
  });
});

test('the grown-ups’ corner fits every screen @slow', async ({ page, game }) => {
  await game.store({ basket: basketSave({ witch: 1234 }) });
  await page.goto('/');
  await expect(game.button(/Keep progress safe/)).toBeVisible();
  await expectFitsEverywhere(page);
  await game.button(/Grown-ups/).click();
  await expectFitsEverywhere(page);
});

test('the error screen fits every screen @slow', async ({ page, game }) => {
  await game.start('/basket/witch');
  await page.locator('canvas').evaluate((canvas) => {
    canvas.getContext('2d').drawImage = () => {
      throw new Error('The canvas has run out of paint, and nobody knows where the spare tin is kept.');
    };
  });
  await game.frames(1);
  await game.expectScreen('error');
  await expectFitsEverywhere(page);
});

for (const name of ['Controls', 'Progress', 'Language']) {
  test(`the ${name} page fits every screen @slow`, async ({ page, game }) => {
    await page.goto('/farm');
    await game.button('Settings').click();
    await game.button(name).click();
    await expectFitsEverywhere(page);
  });
}

test('the key with the longest name fits every screen @slow', async ({ page, game }) => {
  await page.goto('/farm');
  for (const name of ['Settings', 'Controls', /^Water/]) await game.button(name).click();
  await page.keyboard.press('Backspace');
  await expect(game.button('Water Backspace')).toBeVisible();
  await expectFitsEverywhere(page);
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

test('a door’s lamps fit every screen @slow', async ({ page, game }) => {
  await knock(page, game);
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

test.describe('in a box too small for any panel', () => {
  test.use({ hasTouch: true, viewport: { width: 340, height: 340 } });

  /** Pauses Dreams in a low box, on a page that could scroll either way. */
  async function pause(page, game) {
    await game.store({ dreams: runSave(dream()) });
    await page.goto('/dreams');
    await page.addStyleTag({
      content: '#root { position: static; padding-block: 400px } #root > .dda { height: 160px }',
    });
    await page.evaluate(() => scrollTo(0, 300));
    await expect(game.button(/Continue/)).toBeFocused();
    await page.keyboard.press('Space');
    await game.expectScreen('playing');
    await page.keyboard.press('Escape');
    await game.expectScreen('paused');
    await game.untilListening();
    const helper = page.getByRole('switch', { name: 'Endless clouds' });
    await expect(helper).not.toBeInViewport();
    return helper;
  }

  for (const device of ['keyboard', 'gamepad']) {
    test(`a ${device} brings each control into view, and the page stays still`, async ({ page, game }) => {
      const pad = await plugGamepad(page, game);
      await pause(page, game);
      const reached = [];
      for (const way of ['Down', 'Down', 'Up', 'Up']) {
        await (device === 'gamepad' ? pad.press(way.toLowerCase()) : page.keyboard.press(`Arrow${way}`));
        await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.99 });
        reached.push(await page.locator(':focus').textContent());
      }
      expect(reached[1]).toMatch(/Endless clouds|No damage/);
      expect(reached[3]).toBe('Resume');
      expect(await page.evaluate(() => scrollY)).toBe(300);
    });
  }

  test('a wheel scrolls the panel', async ({ page, game }) => {
    const helper = await pause(page, game);
    await page.mouse.move(170, 220);
    await page.mouse.wheel(0, 200);
    await expect(helper).toBeInViewport({ ratio: 0.99 });
  });

  test('a finger scrolls the panel, and does not press the button that it began on', async ({
    page,
    game,
  }) => {
    const helper = await pause(page, game);
    const touch = await touchScreen(page);
    const { y } = await game.button('Resume').boundingBox();
    await touch('touchStart', [1, 170, y + 30]);
    for (const rise of [20, 60, 120, 200]) await touch('touchMove', [1, 170, y + 30 - rise]);
    await touch('touchEnd');
    await expect(helper).toBeInViewport({ ratio: 0.99 });
    await game.expectScreen('paused');
  });
});
