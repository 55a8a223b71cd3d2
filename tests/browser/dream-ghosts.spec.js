import { expect } from '@playwright/test';
import { step } from '../../src/games/dreams/rules/step.ts';
import { createTrial } from '../../src/games/dreams/rules/trial.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { keystrokes } from '../bots/dream-keys.js';
import { createDreamer, newDream, progressAt, readRoom } from '../bots/dreamer.js';
import { runSave } from '../support/saves.js';
import { question } from './dream-door.js';
import { plugGamepad, test } from './game.js';
import { expectFitsEverywhere } from './layout.js';

test.use({ viewport: { width: 750, height: 342 }, hasTouch: true });

const save = (progress) => runSave(newDream(progress).progress, 4);
const lampOf = (room, index) => progressAt(room, readRoom(room).sections[index].id);

async function play(page, game, inputs) {
  for (const { up, down, ticks } of keystrokes(inputs)) {
    for (const key of up) await page.keyboard.up(key);
    for (const key of down) await page.keyboard.down(key);
    await game.ticks(ticks);
  }
}

async function startWithGhosts(page, game, room) {
  const arrived = page.waitForResponse(async (response) => {
    const isOfRoom = new RegExp(`/${room}-[\\w-]+\\.js$`).test(response.url());
    return isOfRoom && (await response.text()).includes('recording');
  });
  await game.start('/dreams');
  await arrived;
}

/** Whether, within so many seconds, the picture shows a key that is being pressed. Nothing else is that yellow. */
async function showsPress(page, game, seconds) {
  for (let ticks = 0; ticks < seconds * 60; ticks += 10) {
    await game.ticks(10);
    const pixels = await page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff5ed7ff).length;
    });
    if (pixels > 150) return true;
  }
  return false;
}

test('a ghost acts out a sign for one who hesitates, and holds up his keys', async ({ page, game }) => {
  await game.store({ dreams: save(lampOf('hub', 0)) });
  await startWithGhosts(page, game, 'hub');
  expect(await showsPress(page, game, 2.5)).toBe(false);
  expect(await showsPress(page, game, 4)).toBe(true);
});

test('after three falls, Show me plays the section while the player is held', async ({ page, game }) => {
  const pad = await plugGamepad(page, game);
  await game.store({ dreams: save(lampOf('gaps', 0)) });
  await startWithGhosts(page, game, 'gaps');
  const state = newDream(lampOf('gaps', 0));
  for (const falls of [1, 2, 3]) {
    await expect(game.button('Show me')).toBeHidden();
    const inputs = [];
    while (state.level.tries < falls) {
      inputs.push({ ...NO_INPUT, held: state.passage ? [] : ['right'] });
      step(state, inputs.slice(-1));
    }
    await play(page, game, inputs);
  }

  const ways = [
    [() => page.keyboard.press('Enter'), () => page.keyboard.press('q')],
    [() => pad.press('y'), () => pad.press('a')],
    [() => game.button('Show me').tap(), () => game.button('My turn').tap()],
  ];
  for (const [ask, stop] of ways) {
    await ask();
    await game.ticks(45);
    await expect(game.button('My turn')).toBeVisible();
    await stop();
    await game.ticks(1);
    await expect(game.button('Show me')).toBeVisible();
  }

  await page.keyboard.press('Enter');
  expect(await showsPress(page, game, 4)).toBe(true);
  while (await game.button('My turn').count()) await game.ticks(30);
  await page.keyboard.press('p');
  const { checkpoint, feathers, ticks } = (await game.stored('dreams')).state;
  expect({ checkpoint, feathers }).toEqual({
    checkpoint: state.progress.checkpoint,
    feathers: state.progress.feathers,
  });
  expect(ticks - state.progress.ticks).toBeLessThan(30);
});

test('a finished room’s door offers a race, which can be begun again and left', async ({ page, game }) => {
  const { reached } = lampOf('tower', 3);
  const state = newDream({ ...progressAt('hub', 'doors'), reached, keys: ['tower'] });
  await game.store({ dreams: runSave(state.progress, 4) });
  const dreamer = createDreamer(state);
  dreamer.knock('tower');
  await game.start('/dreams');
  await play(page, game, dreamer.inputs);
  await game.untilListening();

  await game.button('Race').tap();
  await game.countIn();
  await game.ticks(60);
  expect(await game.hud('clock')).toBeGreaterThanOrEqual(60);
  await page.keyboard.press('r');
  await expect(page.locator('[data-hud="clock"]')).toHaveAttribute('data-value', '0');
  await page.keyboard.press('p');
  await game.untilListening();
  await game.button('Stop racing').tap();
  await expect(question(page)).toBeVisible();
});

/** Holds jump, and follows the firefly. */
function gentleRace(room) {
  const state = createTrial(readRoom(room), [{ isGentle: true }]);
  const inputs = [];
  // The first tick comes with the end of the count.
  step(state, [NO_INPUT]);
  while (!state.isOver) {
    const [{ x, firefly }] = state.players;
    const before = inputs.at(-1)?.held ?? [];
    const arrows = Math.abs(firefly.x - x) < 45 ? [] : [firefly.x < x ? 'left' : 'right'];
    const held = inputs.length % 30 === 0 ? ['jump', ...arrows] : before;
    inputs.push({ ...NO_INPUT, held, pressed: held.filter((action) => !before.includes(action)) });
    step(state, inputs.slice(-1));
  }
  return inputs;
}

test('a gentle player races from the pause, keeps a medal and a ghost, and it fits @slow', async ({
  page,
  game,
}) => {
  test.slow();
  await game.store({
    'dreams-gentle': runSave(newDream({ ...lampOf('tower', 1), keys: ['tower'] }).progress, 3),
  });
  await game.start('/dreams?gentle');
  await page.keyboard.press('p');
  await game.untilListening();
  await game.button('Race').tap();
  const dream = await game.stored('dreams-gentle');
  await game.countIn();
  await play(page, game, gentleRace('tower'));

  await game.expectScreen('results');
  const best = (await game.stored('dreams-races'))['tower/gentle/1'];
  expect(best).toMatchObject({ ticks: await game.hud('time'), ghost: { ticks: best.ticks } });
  expect(best.medals).toBeGreaterThan(0);
  await expect(page.locator('li[data-won]')).toHaveCount(best.medals);
  expect(await game.stored('dreams-gentle')).toEqual(dream);
  await expectFitsEverywhere(page);
});
