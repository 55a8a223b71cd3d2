import { expect } from '@playwright/test';
import { PHONE, test } from './game.js';
import { expectFitsEverywhere } from './layout.js';
import { addPlayer } from './players.js';
import { byKey, byPad, byTouch, join, plugTwoPads } from './together.js';
import { installVoice } from './voice.js';

const seats = (page) => page.locator('[data-seat]');

async function startBasket(page, game) {
  await page.locator('[data-main]').click();
  await game.expectScreen('playing');
  await game.firstTick();
}

test('nothing changes until both have joined, and one can go back to playing alone', async ({
  page,
  game,
}) => {
  await page.goto('/basket/witch?seed=1');
  await game.button('Two players').click();
  await expect(game.button('Player 1: press to join')).toBeVisible();
  for (const key of ['a', 'd', 'q', 'Space']) await page.keyboard.press(key);
  await expect(game.button('Player 1: ready')).toBeVisible();
  await expect(game.button('Player 2: press to join')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Two players')).not.toHaveAttribute('data-together');

  await join(page, byKey(page, 'ArrowLeft'), byKey(page, 'd'));
  await startBasket(page, game);
  await expect(seats(page)).toHaveCount(2);

  await page.keyboard.press('Escape');
  await game.button('Two players').click();
  await game.button('Just me').click();
  await expect(game.button('Two players')).not.toHaveAttribute('data-together');
  await expect(page.locator('[data-seat="2"]')).toHaveCount(0);
});

test('a pad that drops out pauses the game, and gets its seat back', async ({ page, game }) => {
  const [first, second] = await plugTwoPads(page, game);
  await page.goto('/basket/witch?seed=1');
  await join(page, byPad(first), byPad(first), byPad(second));
  await startBasket(page, game);

  await second.unplug();
  await game.frames(1);
  await game.expectScreen('paused');
  const notice = page.getByRole('status').filter({ hasText: 'gamepad' });
  await expect(notice.getByRole('img', { name: 'Player 2' })).toBeVisible();

  await second.plugInAs(3);
  await game.frames(1);
  await expect(notice).toHaveCount(0);
  await game.untilListening();
  await second.press('a');
  await game.countIn();
  await second.unplug();
  await game.frames(1);
  await expect(notice.getByRole('img', { name: 'Player 2' })).toBeVisible();
});

test('each seat is rebound by itself, and cannot take the other’s key', async ({ page, game }) => {
  await page.goto('/basket/witch?players=2');
  for (const name of ['Settings', 'Controls', 'Player 1', 'Move left']) await game.button(name).click();
  await page.keyboard.press('a');
  await expect(page.getByText('A is the other player’s')).toBeVisible();
  await game.button('Move left').click();
  await page.keyboard.press('j');
  await expect(game.button('Move left J')).toBeVisible();
  expect((await game.stored('settings')).controls).toEqual({
    'basket:2': { left: { keys: ['j'], pad: ['left'] } },
  });
});

test('the second seat is another of the device’s players, at her own level', async ({ page, game }) => {
  await page.goto('/');
  await addPlayer(page, 'Fox', /^Gentle/);
  await game.button('Panda').click();
  await page.getByRole('link', { name: 'Flower Farm' }).click();
  await game.button('Two players').click();
  await expect(game.button('Fox')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('switch', { name: 'Gentle play' })).toBeChecked();
  await expect(game.button('Panda')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Dreams says that two sets of thumbs do not fit, and takes a pad instead', async ({ page, game }) => {
    const [pad] = await plugTwoPads(page, game);
    await page.goto('/dreams?players=2');
    await game.button('Player 2: needs a gamepad or a bigger screen').tap();
    await expect(game.button('Ready').last()).toBeDisabled();
    await pad.press('a');
    await expect(game.button('Player 2: ready')).toBeVisible();
    await pad.press('a');
    await expect(game.button('Two players')).toHaveAttribute('data-together');
  });

  test('Basket, which needs no buttons, takes two fingers', async ({ page, game }) => {
    await page.goto('/basket/witch');
    await join(page, byTouch(page, 2), byTouch(page, 1));
    await expect(game.button('Two players')).toHaveAttribute('data-together');
  });
});

test.describe('fits every screen @slow', () => {
  test.use({ reducedMotion: 'reduce' });

  test('joining, with six players', async ({ page, game }) => {
    await installVoice(page);
    await page.goto('/');
    for (const animal of ['Fox', 'Frog', 'Lion', 'Pig', 'Cat']) await addPlayer(page, animal);
    await page.getByRole('link', { name: 'In Your Dreams' }).click();
    await game.button('Two players').click();
    await expect(game.button('Player 1: press to join')).toBeVisible();
    for (const key of ['a', 'ArrowLeft']) await page.keyboard.press(key);
    await expectFitsEverywhere(page);
  });

  test('a seat’s controls', async ({ page, game }) => {
    await page.goto('/farm?players=2');
    for (const name of ['Settings', 'Controls']) await game.button(name).click();
    await expectFitsEverywhere(page);
  });
});
