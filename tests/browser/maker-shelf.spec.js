import { expect } from '@playwright/test';
import { newDream, progressAt } from '../bots/dreamer.js';
import { enterMaker } from '../bots/made-room.js';
import { runSave } from '../support/saves.js';
import { pressOnToPlay, test, untilKept } from './hosted.js';
import { expectFitsEverywhere } from './layout.js';
import { addPlayer, exportFile, openFile } from './players.js';
import { button, CODE, FINISH, NAME, PLAN, playInputs, press, roomsOf, shelfSave } from './shelf.js';

test.use({ reducedMotion: 'reduce' });

const namesOf = async (game) => (await roomsOf(game)).map(({ plan }) => plan.name.join(' '));
const rename = (page, word) => press(page, /^Name:/, word, 'Done');
const workshop = (page) => page.getByRole('application');

test('a first visit opens in the workshop, only a change is shelved, and Back retraces the way', async ({
  page,
  game,
}) => {
  await page.goto('/dreams?gentle');
  await expect(button(page, 'New dream')).toBeFocused();
  await press(page, 'Make');
  await expect(page).toHaveURL('/dreams/maker?gentle');
  await expect(page).toHaveTitle(/^The Dream Maker/);
  await press(page, 'Back to the shelf', 'New room');
  await expect(workshop(page)).toBeVisible();
  expect(await roomsOf(game)).toEqual([]);

  await press(page, /^Name:/, 'Tiny', 'Sock', 'Ship', 'Done');
  await page.reload();
  await expect(button(page, 'Name: The Tiny Sock Ship')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'The Tiny Sock Ship')).toBeVisible();
  await press(page, 'Back to the dream');
  await expect(page).toHaveURL('/dreams?gentle');
  await page.goForward();
  await expect(button(page, 'New room')).toBeFocused();
  expect(await namesOf(game)).toEqual(['tiny sock ship']);
});

test('fullscreen lasts from the menu to the shelf, and ends in the lobby @slow', async ({ page }) => {
  const isFullscreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.goto('/dreams');
  await press(page, 'Fullscreen', 'Make', 'Back to the shelf');
  await expect(button(page, 'New room')).toBeFocused();
  await expect(button(page, 'Leave fullscreen')).toBeVisible();
  expect(await isFullscreen()).toBe(true);
  await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await expect.poll(isFullscreen).toBe(false);
});

test('the door in the hub opens the maker, and leaving goes on with the dream @slow', async ({
  page,
  game,
}) => {
  const state = newDream({ ...progressAt('hub', 'doors'), keys: ['gaps'] });
  await game.store({ dreams: runSave(state.progress, 4) });
  await game.start('/dreams');
  await playInputs(game, enterMaker(state), page.keyboard);
  await game.expectScreen('maker');
  await press(page, 'Back to the shelf', 'Back to the dream');
  await game.expectScreen('playing');
  await expect(page).toHaveURL('/dreams');
  expect((await game.stored('dreams')).state).toMatchObject({ checkpoint: 'hub/doors', keys: ['gaps'] });
});

test('a room is copied, removed and brought back, until the shelf is full @slow', async ({ page, game }) => {
  const others = Array.from({ length: 58 }, () => ({ plan: { ...PLAN, name: ['tiny', 'sock', 'ship'] } }));
  await game.store({ 'dreams-shelf': shelfSave({}, ...others) });
  await page.goto('/dreams/maker');
  await press(page, NAME, 'Copy', 'New room');
  await expect(page.getByRole('alert')).toHaveText(/holds 60 rooms/);
  await press(page, 'OK', NAME, 'Remove');
  await expect(button(page, NAME)).toHaveCount(1);
  await press(page, 'Removed rooms', NAME, 'Bring back');
  await expect(button(page, NAME)).toHaveCount(2);
  await expect(page.locator('canvas')).toHaveCount(5);
});

test('two tabs that change one room keep both, and a new name keeps its finish', async ({
  page,
  game,
  context,
}) => {
  await game.store({ 'dreams-shelf': shelfSave({ finish: FINISH }) });
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('/dreams/maker#room0');
    await expect(workshop(tab)).toBeVisible();
  }
  await rename(other, 'Tiny');
  await other.close();
  await rename(page, 'Giant');
  await rename(page, 'Cave');
  expect(await namesOf(game)).toEqual(['giant rainbow cave', 'tiny rainbow mountain']);
  expect((await roomsOf(game)).map(({ finish }) => finish.ticks)).toEqual([FINISH.ticks, FINISH.ticks]);
});

test('another player sees the maker’s face on a room, and can play it but not change it @slow', async ({
  page,
  game,
}) => {
  await game.store({ 'dreams-shelf': shelfSave({}) });
  await page.goto('/');
  await addPlayer(page, 'Fox');
  await page.goto('/dreams/maker');
  await press(page, 'Back to the shelf', 'Everyone’s rooms', `Panda ${NAME}`);
  await expect(page.getByRole('region', { name: NAME }).getByRole('button')).toHaveText([
    '',
    'Play',
    'Remix',
  ]);
  await expect(button(page, 'Two players')).toBeVisible();
  await press(page, 'Play');
  await game.expectScreen('playing');
});

test('the progress file carries the shelf @slow', async ({ page, game }) => {
  await game.store({ 'dreams-shelf': shelfSave({ finish: FINISH }) });
  await page.goto('/');
  const [rooms, file] = [await roomsOf(game), await exportFile(page)];
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openFile(page, file);
  await expect(page.getByText('Rooms made: 1')).toBeVisible();
  await press(page, 'Import it');
  await expect.poll(() => roomsOf(game)).toEqual(rooms);
});

test('every screen fits every box @slow', async ({ page, game }) => {
  test.slow();
  const { progress } = newDream(progressAt('tower', 'moon'));
  await game.store({
    'dreams-shelf': shelfSave(
      { finish: FINISH },
      // In German it has the longest word.
      { plan: { ...PLAN, name: ['sleepy', 'rainbow', 'maze'] } },
      { isRemoved: true },
    ),
    'player-1:dreams-shelf': shelfSave({}),
    dreams: runSave(progress, 4),
    'dreams-assists': JSON.stringify({ version: 1, data: { endlessClouds: true, noDamage: false } }),
  });
  await page.addInitScript(() => (navigator.share = async () => {}));
  async function expectFits(...names) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await press(page, ...names);
    await expectFitsEverywhere(page);
  }

  await page.goto('/dreams/maker');
  await expect(page.getByRole('navigation', { name: 'Shelves' }).getByRole('button')).toHaveCount(5);
  await expectFits();
  await expectFits(new RegExp(NAME));
  await expectFits('Share');
  await expectFits('Make the square bigger');
  await expectFits('Back', 'Back', 'Back', 'The Sleepy Rainbow Maze', 'Share');
  await expectFits('Back', 'Change', /^Name:/);
  await expectFits('Done', 'Back to the shelf', 'From my dream');
  const buffer = Buffer.from('section: One\n§§§§\n##');
  await page.getByLabel('Room file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toBeVisible();
  await expectFits();
  await page.goto(`/dreams/room#${CODE.slice(0, 50)}`);
  await expect(page.getByRole('alert')).toHaveText(/cut off/);
  await expectFits();
});

test.describe('under a sub-path', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 568, height: 320 } });

  test('after one visit, the maker and a link open offline, and links keep the path @slow', async ({
    page,
    host,
  }) => {
    await page.addInitScript(() => (navigator.share = async (shared) => void (window.shared = shared)));
    await page.goto(host.address('/farm'));
    await untilKept(page);
    host.isDown = () => true;
    await page.goto(host.address(`/dreams/room#${CODE}`));
    await expect(page.locator('canvas[data-drawn]')).toBeVisible();
    await pressOnToPlay(page);
    await page.reload();
    await press(page, 'Keep');
    await page.goto(host.address('/dreams/maker/'));
    await press(page, new RegExp(NAME), 'Share', 'Send');
    expect((await page.evaluate(() => window.shared)).url).toBe(host.address(`/dreams/room#${CODE}`));
  });
});
