import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { winMadeRoom } from '../bots/made-room.js';
import { dream, runSave } from '../support/saves.js';
import { installDisplay } from './display.js';
import { test } from './game.js';
import { createFingers, placeOn } from './hands.js';
import { byTouch } from './maker.js';
import { button, CODE, FINISH, NAME, playInputs, press, roomsOf, shelfSave, winStarter } from './shelf.js';

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
const THUMBS = { ArrowLeft: 'left', ArrowRight: 'right', ' ': 'jump', x: 'swing' };

/** A finger for each on-screen button. */
async function thumbsOn(page, fingers) {
  const keys = Object.keys(THUMBS);
  const places = await Promise.all(
    keys.map((key) => placeOn(page.locator(`button[data-action="${THUMBS[key]}"]`))),
  );
  return {
    down: (key) => fingers.land(keys.indexOf(key) + 1, places[keys.indexOf(key)]),
    up: (key) => fingers.lift(keys.indexOf(key) + 1),
  };
}

test.use({ reducedMotion: 'reduce' });

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('by touch alone, a room is built, won, sent, and won from its link in another browser', async ({
    page,
    game,
    browser,
  }) => {
    await page.addInitScript(() => (navigator.share = async (shared) => void (window.shared = shared)));
    await page.goto('/dreams');
    const maker = await byTouch(page, game);
    await maker.press('Make');
    await game.expectScreen('maker');
    await maker.settle();

    await maker.pick('Rubber');
    await maker.stroke([10, 11], [12, 11], [12, 12], [10, 12]);
    await maker.pick('Sun gate');
    await maker.stroke([18, 9], [18, 0]);
    await maker.pick('Hook');
    await maker.stroke([15, 7]);
    await maker.pick('Sleepy Terror');
    await maker.stroke([8, 9]);
    const [{ plan }] = await roomsOf(game);
    const { rows } = plan.pages[0];
    expect([rows[12][11], rows[9][18], rows[0][18], rows[7][15], rows[9][8]].join('')).toBe('.GGot');

    await maker.press('Share');
    await expect(page.getByRole('heading', { name: 'Win it first!' })).toBeVisible();
    await maker.play();
    const inputs = winMadeRoom(plan, [['fight', 'hook 0']]);
    await playInputs(game, inputs, await thumbsOn(page, maker.fingers));
    await game.expectScreen('maker');
    await maker.press('Share');
    await maker.press('Send');
    const { url, title } = await page.evaluate(() => window.shared);
    expect(url).toMatch(/\/dreams\/room#[\w-]+$/);

    const context = await browser.newContext({ ...TABLET, serviceWorkers: 'block', reducedMotion: 'reduce' });
    const friend = await context.newPage();
    const [display, fingers] = [await installDisplay(friend), await createFingers(friend)];
    await friend.goto(url);
    await expect(friend.getByRole('heading', { name: title })).toBeVisible();
    await expect(button(friend, 'Show me')).toBeVisible();
    await fingers.tap(await placeOn(button(friend, 'Play')));
    await expect(friend.locator('[data-screen="playing"]')).toBeVisible();
    await display.firstTick();
    await playInputs(display, inputs, await thumbsOn(friend, fingers));
    await expect(friend.getByRole('region', { name: 'You did it!' })).toBeVisible();
    await context.close();
  });
});

test('a link is watched, raced, kept and remixed, and the dream is left alone', async ({ page, game }) => {
  const saved = runSave(dream({ keys: ['gaps'] }));
  await game.store({ dreams: saved });
  await page.goto(`/dreams/room#${CODE}`);
  await expect(page).toHaveTitle(/^A room for you/);
  await press(page, 'Show me');
  await game.expectScreen('playing');
  await game.firstTick();
  await game.ticks(FINISH.ticks);
  await press(page, 'Race');
  await winStarter(page, game);
  await press(page, 'Done', 'Keep');
  await expect(button(page, 'On my shelf')).toBeFocused();
  await press(page, 'Remix');
  await game.expectScreen('maker');
  await page.goBack();
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();

  expect((await roomsOf(game)).map(({ finish }) => finish.ticks)).toEqual([FINISH.ticks]);
  expect(await page.evaluate(() => localStorage.getItem('daydream-arcade:dreams'))).toBe(saved);
});

test('a finish with a helper does not count, and the helper can be switched off on the spot @slow', async ({
  page,
  game,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const assists = JSON.stringify({ version: 1, data: { endlessClouds: false, noDamage: true } });
  await game.store({ 'dreams-shelf': shelfSave({}), 'dreams-assists': assists });
  await page.goto('/dreams/maker');
  await press(page, NAME, 'Share', 'Play');
  await winStarter(page, game);
  await press(page, 'Done');
  await expect(button(page, 'Copy link')).toHaveCount(0);
  await page.getByRole('switch', { name: 'No damage' }).press('Space');
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Space');
  await winStarter(page, game);
  await press(page, 'Done', 'Copy link');
  await expect(page.getByText('Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('/dreams/room#');
});

test('a room goes out and comes back as a file, and a bad file is told by its line @slow', async ({
  page,
  game,
}) => {
  await game.store({ 'dreams-shelf': shelfSave({}) });
  await page.goto('/dreams/maker');
  await press(page, NAME, 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save file')]);
  expect(download.suggestedFilename()).toBe(`${NAME}.txt`);
  const text = readFileSync(await download.path(), 'utf8');
  await press(page, 'Back', 'Back');

  const open = (buffer) =>
    page.getByLabel('Room file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await open(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(button(page, NAME)).toHaveCount(2);
  const [copy, original] = await roomsOf(game);
  expect(copy).toEqual(original);

  await open(Buffer.from(text.replace('.C.', '.C§')));
  const line = text.split('\n').findIndex((each) => each.includes('.C.')) + 1;
  await expect(page.getByRole('listitem')).toHaveText(
    `Line ${line}, column 5: this room cannot have this symbol`,
  );
  await press(page, 'OK');
  await open(Buffer.alloc(2_000_000));
  await expect(page.getByRole('alert')).toHaveText(/far too big/);
});

test('a frame plays the room with no way out, and /embed gives its code @slow', async ({ page }) => {
  await page.goto('/embed');
  await page.getByLabel('A room from the Dream Maker').fill(`https://example.org/dreams/room#${CODE}"`);
  const exhibit = page.locator('.embed-exhibit', { hasText: 'In Your Dreams' });
  await expect(exhibit.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(exhibit).toContainText(`room="${CODE}"`);
  await exhibit.getByText('Iframe', { exact: true }).click();
  await expect(exhibit).toContainText(`/dreams/room?embed#${CODE}"`);

  await page.goto(`/dreams/room?embed&gentle&players=2#${CODE}`);
  await expect(page.getByRole('region', { name: NAME }).getByRole('button')).toHaveText([
    'Play',
    'Show me',
    'Race',
  ]);
  await press(page, 'Play');
  await expect(page.locator('[data-seat="2"]')).toBeVisible();
  await expect(page.locator('[data-hud="hearts"]')).toHaveCount(0);
});
