import { expect } from '@playwright/test';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createGentleState, createState } from '../../src/games/farm/rules/state.ts';
import { GARDEN_FIELDS } from '../../src/games/farm/view/layout.ts';
import { frameField } from '../../src/runtime/canvas/framing.ts';
import { runSave } from '../support/saves.js';
import { test } from './game.js';
import { expectFitsEverywhere, expectPlayFits } from './layout.js';
import { installVoice } from './voice.js';

const SIZE = { width: 568, height: 320 };
test.use({ viewport: SIZE, hasTouch: true });

async function tap(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height * 0.8);
}

test('follows the hand through a gentle wave, reloads while choosing, and plants her pick', async ({
  page,
  game,
}) => {
  const voice = await installVoice(page);
  await page.goto('/farm?gentle&seed=1');
  await game.button('New garden').tap();
  await game.expectScreen('playing');
  await game.firstTick();
  await expect.poll(voice.saying).toBe('Dewy Morning. Plant seeds, and give them a drink.');
  await expect(game.button(/Dig|Shop/)).toHaveCount(0);

  const pointedAt = page.locator('.dda-plot', { has: page.locator('.dda-lesson-hand') });
  for (let turn = 0; turn < 38; turn++) {
    if (await pointedAt.count()) await tap(page, pointedAt);
    await game.ticks(120);
  }
  await game.expectScreen('results');
  await expect.poll(voice.saying).toBe('Wave 1 won! Three stars! Next: Spring Showers.');
  await game.untilListening();
  await game.button('Next wave').tap();
  await game.ticks(10);
  await game.expectScreen('shop');
  const cards = page.locator('.dda-card');
  const names = await cards.allTextContents();
  await expect.poll(voice.saying).toBe(`Pick a flower! ${names[0]}, or ${names[1]}?`);

  await page.reload();
  await game.button(/Continue/).tap();
  await expect(cards).toHaveText(names);
  await game.untilListening();
  await cards.last().tap();
  await game.ticks(10);
  await game.expectScreen('playing');
  await expect(page.locator('[data-shield]')).toHaveCount(0);
  await game.ticks(10);
  await tap(page, game.button(/^Plot 3/));
  await game.ticks(30);
  await expect(game.button(`Plot 3: ${names[1]}`)).toBeVisible();
  expect(await game.stored('farm-album')).toMatchObject({
    bestWave: 0,
    usual: { daisy: expect.any(Number) },
  });
  expect(await game.stored('farm')).toBeUndefined();
  expect(await game.stored('farm-gentle-best')).toEqual({ bestWave: 1, speed: 1 });
});

test('the menu’s cat wakes when it is tapped', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/farm');
  const cat = page.locator('.dda-habitat.dda-tall-only img').nth(3);
  const asleep = await cat.getAttribute('src');
  await tap(page, cat);
  await expect(cat).not.toHaveAttribute('src', asleep);
  await expect(cat).toHaveAttribute('src', asleep);
});

test('the door opens to a tap through a plot’s button, and the plot is planted too', async ({
  page,
  game,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.start('/farm?gentle&seed=1');
  const camera = frameField(GARDEN_FIELDS.wide, SIZE);
  const door = [camera.x + 142 * camera.scale, camera.y + 270 * camera.scale];
  const isLampLit = () =>
    page.locator('canvas').evaluate(
      (canvas, [x, y]) => {
        const scale = canvas.width / canvas.clientWidth;
        const [, green] = canvas.getContext('2d').getImageData(x * scale, y * scale - 2, 1, 1).data;
        return green > 180;
      },
      [door[0] + 5 * camera.scale, door[1] + 10 * camera.scale],
    );
  await game.ticks(10);
  expect(await isLampLit()).toBe(false);
  await page.touchscreen.tap(...door);
  await game.ticks(10);
  expect(await isLampLit()).toBe(true);
  await game.ticks(90);
  await expect(game.button('Plot 1: Daisy')).toBeVisible();
});

const READ_TO = JSON.stringify({
  version: 2,
  data: { music: 0.7, effects: 0.8, speed: 1, reducedMotion: true, readAloud: true, controls: {} },
});
const gentle = (changes) => [
  '/farm?gentle',
  { 'farm-gentle': runSave({ ...createGentleState(1), ...changes }) },
];
const ordinary = (changes) => ['/farm', { farm: runSave({ ...createState(1), ...changes }) }];

async function continueAt(page, game, address) {
  await page.goto(address);
  await game.button(/Continue/).tap();
  await expect(game.button('Hear it again').last()).toBeVisible();
}

for (const [screen, [address, saves]] of Object.entries({
  'gentle results': gentle({ phase: 'judged' }),
  'the choice of flower': gentle({ phase: 'choosing', kinds: KINDS.slice(0, -1) }),
  'the gentle ending': gentle({ phase: 'seasonOver', wave: 6 }),
  'a lost wave': ordinary({ phase: 'judged' }),
  'the shop': ordinary({ isShopping: true, purse: 6000, kinds: KINDS.slice(0, -1) }),
})) {
  test(`read aloud, ${screen} fits every screen @slow`, async ({ page, game }) => {
    await installVoice(page);
    await game.store({ ...saves, settings: READ_TO });
    await continueAt(page, game, address);
    await expectFitsEverywhere(page);
  });
}

for (const [garden, [address, saves]] of Object.entries({
  'a gentle garden': gentle({ wave: 9, kinds: KINDS }),
  'an ordinary garden': ordinary({ kinds: KINDS }),
})) {
  test(`read aloud, play in ${garden} fits each layout @slow`, async ({ page, game }) => {
    await installVoice(page);
    await game.store({ ...saves, settings: READ_TO });
    await expectPlayFits(page, () => continueAt(page, game, address), [
      [320, 360],
      [390, 360],
      [568, 320],
      [320, 568],
      [390, 664],
      [1024, 768],
    ]);
  });
}
