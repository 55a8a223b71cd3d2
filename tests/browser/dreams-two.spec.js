import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { keystrokes } from '../bots/dream-keys.js';
import { createDreamer, newDream, progressAt } from '../bots/dreamer.js';
import { ORDINARY, PARTNERS } from '../bots/partners.js';
import { ROUTES } from '../bots/routes/index.js';
import { runSave } from '../support/saves.js';
import { test } from './game.js';
import { createFingers, placeOn } from './hands.js';
import { expectFits } from './layout.js';
import { byKey, byPad, byTouch, join, plugTwoPads, TABLET } from './together.js';

const FIRST_SEATS_KEYS = { ArrowLeft: 'a', ArrowRight: 'd', ' ': 'w', x: 's' };

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
const savedAt = (room, section) => ({ dreams: runSave(newDream(progressAt(room, section)).progress, 3) });
const cloudsOf = (page) =>
  page
    .locator('[data-seat] [data-hud="clouds"]')
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));
const thumb = (page, seat, action) => page.locator(`[data-for-seat="${seat}"][data-action="${action}"]`);

async function open({ page, game }, address, saves = savedAt('hub', 'bed')) {
  await game.store(saves);
  await page.goto(address);
}

async function dreamOn(game, how = 'click') {
  await game.untilListening();
  await game.button(/^Continue/)[how]();
  await game.expectScreen('playing');
  await game.firstTick();
}

/** A jump and a cloud at its top, by any kind of button. */
async function makeCloud(game, hold) {
  for (const ticks of [16, 2]) {
    await hold(true);
    await game.ticks(ticks);
    await hold(false);
    await game.ticks(2);
  }
}

/** Takes the sister far enough off that neither lands on the other's cloud. */
async function stepAside(game, holdRight) {
  await holdRight(true);
  await game.ticks(25);
  await holdRight(false);
  await game.ticks(10);
}

const fingerOn = (fingers, place) => (isDown) => (isDown ? fingers.land(0, place) : fingers.lift(0));
const keyOn = (page, key) => (isDown) => page.keyboard[isDown ? 'down' : 'up'](key);

test('each half of a keyboard has its own sheep, and a hint shows both halves', async ({ page, game }) => {
  await open({ page, game }, '/dreams?players=2');
  await dreamOn(game);
  await expect(page.locator('.dda-hint kbd')).toHaveCount(4);
  await expect(page.locator('.dda-hint')).toContainText('A D');
  await stepAside(game, keyOn(page, 'ArrowRight'));
  await makeCloud(game, keyOn(page, 'ArrowUp'));
  expect(await cloudsOf(page)).toEqual([3, 2]);
  await makeCloud(game, keyOn(page, 'w'));
  await makeCloud(game, keyOn(page, 'ArrowUp'));
  expect(await cloudsOf(page)).toEqual([2, 1]);
});

test('two pads of one model have a sheep each', async ({ page, game }) => {
  const pads = await plugTwoPads(page, game);
  await open({ page, game }, '/dreams');
  await join(page, byPad(pads[1]), byPad(pads[0]));
  await dreamOn(game);
  await stepAside(game, (isDown) => pads[0].hold('right', isDown));
  await makeCloud(game, (isDown) => pads[0].hold('a', isDown));
  expect(await cloudsOf(page)).toEqual([3, 2]);
  await makeCloud(game, (isDown) => pads[1].hold('a', isDown));
  expect(await cloudsOf(page)).toEqual([2, 2]);
});

test('a sister joins a saved dream from the pause and leaves it, and it stays a shared one', async ({
  page,
  game,
}) => {
  await open({ page, game }, '/dreams', { dreams: fixture('dreams-v2') });
  await dreamOn(game);
  await game.button('Pause').click();
  await game.untilListening();
  await join(page, byKey(page, 'w'), byKey(page, 'ArrowUp'));
  await game.button('Resume').click();
  await game.countIn();
  await game.ticks(90);
  await makeCloud(game, keyOn(page, 'ArrowUp'));
  expect(await cloudsOf(page)).toEqual([3, 2]);

  await game.button('Pause').click();
  await game.untilListening();
  await game.button('Two players').click();
  await game.button('Just me').click();
  await game.button('Resume').click();
  await game.countIn();
  await makeCloud(game, keyOn(page, 'Space'));
  expect(await cloudsOf(page)).toEqual([2]);
  const { stars, keys } = JSON.parse(fixture('dreams-v2')).data.state;
  expect((await game.stored('dreams')).state).toMatchObject({ stars, keys, isShared: true });
});

test('a star that is found together is no record for one', async ({ page, game }) => {
  const state = newDream(progressAt('gaps', 'ferry'), 1, [ORDINARY, ORDINARY]);
  const dreamer = createDreamer(state, PARTNERS.idle());
  dreamer.cross(state.level.checkpoint, ROUTES.gaps);

  await page.setViewportSize({ width: 480, height: 270 });
  await open({ page, game }, '/dreams?players=2&seed=1', savedAt('gaps', 'ferry'));
  await game.button(/^Continue/).click();
  await game.expectScreen('playing');
  for (const [index, { up, down, ticks }] of keystrokes(dreamer.inputs).entries()) {
    for (const key of up) await page.keyboard.up(FIRST_SEATS_KEYS[key]);
    for (const key of down) await page.keyboard.down(FIRST_SEATS_KEYS[key]);
    if (index === 0) await game.firstTick();
    await game.ticks(index === 0 ? ticks - 1 : ticks);
  }
  expect(await game.stored('dreams-together-records')).toMatchObject({ mostStars: 1 });
  expect(await game.stored('dreams-records')).toBeUndefined();
});

test('the HUD for two fits every screen', async ({ page, game }) => {
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [568, 320],
    [750, 342],
    [768, 1024],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await open({ page, game }, '/dreams?players=2', savedAt('fight', 'dust'));
    await expectFits(page);
    await dreamOn(game);
    await expectFits(page);
    const [hud, clear] = await Promise.all(
      ['.dda-dream-hud', '.dda-dream-clear'].map((part) =>
        page.locator(part).evaluate((each) => each.getBoundingClientRect().toJSON()),
      ),
    );
    expect(hud.bottom, `at ${width} by ${height}`).toBeLessThanOrEqual(clear.top + 1);
  }
});

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('four fingers at once carry two gentle sheep over the gaps', async ({ page, game }) => {
    await open({ page, game }, '/dreams?gentle&seed=1', { 'dreams-gentle': fixture('dreams-gentle-v1') });
    await join(page, byTouch(page, 1), byTouch(page, 2));
    await dreamOn(game, 'tap');
    const fingers = await createFingers(page);
    const places = [0, 1].flatMap((seat) => ['right', 'jump'].map((action) => thumb(page, seat, action)));
    for (const [id, button] of places.entries()) await fingers.land(id, await placeOn(button));

    const fewest = [3, 3];
    for (let turn = 0; turn < 36; turn++) {
      await game.ticks(30);
      for (const [seat, count] of (await cloudsOf(page)).entries())
        fewest[seat] = Math.min(fewest[seat], count);
    }
    expect(Math.max(...fewest)).toBeLessThan(3);
    expect((await game.stored('dreams-gentle')).state).toMatchObject({
      reached: expect.arrayContaining(['gaps/wind']),
      isShared: true,
    });
  });

  test('each set of thumb buttons is its own seat’s, and fits either way up', async ({ page, game }) => {
    for (const [width, height] of [
      [1024, 768],
      [768, 1024],
      [700, 500],
      [500, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await open({ page, game }, '/dreams?players=2');
      await dreamOn(game, 'tap');
      await expectFits(page);
      const fingers = await createFingers(page);
      const place = await placeOn(thumb(page, 1, 'jump'));
      await makeCloud(game, fingerOn(fingers, place));
      expect(await cloudsOf(page)).toEqual([3, 2]);
    }
  });

  test('one by touch beside a pad keeps the usual buttons while the pad is pressed', async ({
    page,
    game,
  }) => {
    const [pad] = await plugTwoPads(page, game);
    await open({ page, game }, '/dreams');
    await join(page, byPad(pad), byTouch(page, 2));
    await dreamOn(game, 'tap');
    const fingers = await createFingers(page);
    await stepAside(game, fingerOn(fingers, await placeOn(thumb(page, 1, 'right'))));
    await makeCloud(game, (isDown) => pad.hold('a', isDown));
    await expect(page.locator('.dda-thumbs')).toHaveCount(1);
    const place = await placeOn(thumb(page, 1, 'jump'));
    await makeCloud(game, fingerOn(fingers, place));
    expect(await cloudsOf(page)).toEqual([2, 2]);
  });
});
