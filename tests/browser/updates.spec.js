import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { plugGamepad } from './game.js';
import {
  brokenPictures,
  GAMES,
  isNextRelease,
  pressOnToPlay,
  ROOT,
  test,
  untilKept,
  updateButton,
} from './hosted.js';

// In one worker, which builds once.
test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce', serviceWorkers: 'allow' });

const lobbyOf = (page) => page.getByRole('navigation', { name: 'Games' });
const cacheNames = async (page) =>
  (await page.evaluate(() => caches.keys())).filter((name) => name !== 'daydream-arcade-notes');
const homePageOf = (build, headers) => ({
  headers: { 'Content-Type': 'text/html', ...headers },
  body: readFileSync(join(build, 'index.html'), 'utf8'),
});

/** Has the browser look for a release, and returns the state that its download ends in. */
const lookForRelease = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

async function visit(page, host) {
  await page.goto(host.address('/'));
  await untilKept(page);
}

async function takeUpdate(page) {
  await expect(updateButton(page)).toBeVisible();
  // Chromium puts off a handover if a request wakes the old worker during it, so let the pictures arrive.
  expect(await brokenPictures(page)).toEqual([]);
  await Promise.all([page.waitForEvent('load'), updateButton(page).click()]);
  await expect(lobbyOf(page)).toBeVisible();
}

async function expectToPlayOffline(page, host) {
  host.isDown = () => true;
  for (const path of GAMES) {
    await page.goto(host.address(path));
    await expect(page.locator('[data-game] [data-main]')).toBeFocused();
  }
  await page.goto(host.address(GAMES[0]));
  await pressOnToPlay(page);
}

test('an update waits to be asked for, and leaves a run in another tab alone @slow', async ({
  page,
  host,
  builds,
  game,
}) => {
  await page.goto(host.address('/farm'));
  await untilKept(page);
  await pressOnToPlay(page);
  await game.firstTick();

  host.folder = builds.next;
  const lobby = await page.context().newPage();
  await lobby.goto(host.address('/'));
  await expect(updateButton(lobby)).toBeVisible();
  await lobby.reload();
  // Chromium puts off a handover if a request wakes the old worker during it, so let the pictures arrive.
  await expect(updateButton(lobby)).toBeVisible();
  expect(await brokenPictures(lobby)).toEqual([]);
  await expect(isNextRelease(lobby)).toHaveCount(0);
  await updateButton(lobby).click();
  await expect(isNextRelease(lobby)).toHaveCount(1);
  await expect(lobby.getByRole('navigation', { name: 'Games' })).toBeVisible();
  await expect(updateButton(lobby)).toHaveCount(0);

  await game.ticks(120);
  await game.expectScreen('playing');
  expect(await game.hud('time')).toBeLessThan(180);
  await expect(updateButton(page)).toHaveCount(0);

  // The old release still has its files, though the host has not.
  await page.keyboard.press('Escape');
  await game.expectScreen('paused');
  await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await page.getByRole('link', { name: /In Your Dreams/ }).click();
  await game.expectScreen('menu');
  expect(await brokenPictures(page)).toEqual([]);
  await expect(isNextRelease(page)).toHaveCount(0);

  await lobby.close();
  await page.goBack();
  await updateButton(page).click();
  await expect(isNextRelease(page)).toHaveCount(1);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test('an update is not offered until all of it has arrived, and a gamepad can take it @slow', async ({
  page,
  host,
  builds,
  game,
}) => {
  const pad = await plugGamepad(page, game);
  await page.goto(host.address('/'));
  await untilKept(page);

  Object.assign(host, { folder: builds.next, isDown: (path) => path.includes('/dreams-') });
  const outcome = await lookForRelease(page);
  expect(outcome).toBe('redundant');
  await expect(updateButton(page)).toHaveCount(0);

  host.isDown = () => false;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(updateButton(page)).toBeVisible();
  host.isDown = () => true;
  await pad.press('down');
  await expect(updateButton(page)).toBeFocused();
  await pad.hold('a', true);
  await game.frames(1);
  await expect(isNextRelease(page)).toHaveCount(1);
  await expect(page.getByRole('navigation', { name: 'Games' })).toBeVisible();
});

test('a visit in the middle of a deploy, while the HTML is still old, ends in the new release @slow', async ({
  page,
  host,
  builds,
}) => {
  await visit(page, host);
  Object.assign(host, {
    folder: builds.next,
    quirk: (path) => path === '/arcade/' && homePageOf(builds.first),
  });
  await page.reload();
  await expect(updateButton(page)).toBeVisible();

  host.quirk = () => undefined;
  await takeUpdate(page);
  await expect(isNextRelease(page)).toHaveCount(1);
  await expectToPlayOffline(page, host);
});

test('HTML in place of a missing script stops the install, until the host has the script @slow', async ({
  page,
  host,
  builds,
}) => {
  await visit(page, host);
  // With the header that is right for assets, so the browser's own cache keeps the wrong answer too.
  const fallback = homePageOf(builds.next, { 'Cache-Control': 'max-age=31536000, immutable' });
  Object.assign(host, { folder: builds.next, quirk: (path) => path.includes('/dreams-') && fallback });
  expect(await lookForRelease(page)).toBe('redundant');
  await expect(updateButton(page)).toHaveCount(0);

  host.quirk = () => undefined;
  await page.reload();
  await takeUpdate(page);
  await expect(isNextRelease(page)).toHaveCount(1);
  await expectToPlayOffline(page, host);
});

test('after a rollback, the release before plays offline @slow', async ({ page, host, builds }) => {
  await visit(page, host);
  const [firstCache] = await cacheNames(page);
  // Another tab keeps the first release's cache alive through the update.
  const other = await page.context().newPage();
  await other.goto(host.address('/farm'));
  await expect(other.locator('[data-main]')).toBeVisible();
  host.folder = builds.next;
  await page.reload();
  await takeUpdate(page);

  host.folder = builds.first;
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  await other.close();
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  host.isDown = () => true;
  await takeUpdate(page);
  await expect(isNextRelease(page)).toHaveCount(0);
  await expectToPlayOffline(page, host);

  host.isDown = () => false;
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([firstCache]);
});

for (const redirects of [false, true]) {
  test(`/arcade plays on a host that ${redirects ? 'redirects /arcade/ to it' : 'serves it as it is'} @slow`, async ({
    page,
    host,
    builds,
  }) => {
    host.quirk = (path) =>
      ({
        '/arcade': homePageOf(builds.first),
        '/arcade/': redirects && { status: 308, headers: { Location: '/arcade' } },
      })[path];
    await page.goto(`${host.origin}/arcade`);
    await expect(lobbyOf(page)).toBeVisible();
    await expect
      .poll(() =>
        page.evaluate(async () => (await navigator.serviceWorker.getRegistration('/arcade/'))?.active?.state),
      )
      .toBe('activated');
    for (const path of ['/arcade/', '/arcade']) {
      await page.goto(host.origin + path);
      await expect(lobbyOf(page)).toBeVisible();
    }
    await expectToPlayOffline(page, host);
  });
}

test('a host that rewrites HTML still gets offline play, with its own headers @slow', async ({
  page,
  host,
  builds,
}) => {
  const { headers, body } = homePageOf(builds.first, { 'Content-Security-Policy': "frame-ancestors 'none'" });
  host.quirk = (path) => path === '/arcade/' && { headers, body: `${body}<!-- Served at ${Date.now()} -->` };
  await visit(page, host);
  await expectToPlayOffline(page, host);
  const response = await page.goto(host.address('/'));
  expect(response.headers()['content-security-policy']).toBe("frame-ancestors 'none'");
});

for (const file of ['/sw.js', '/dreams-']) {
  test(`a first download that fails at ${file} is tried again during play @slow`, async ({ page, host }) => {
    let refusals = 0;
    host.quirk = (path) => path.includes(file) && refusals++ < 2 && { status: 503 };
    await page.goto(host.address('/farm'));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
      timeout: 40_000,
    });
    expect(refusals).toBe(3);
    await expectToPlayOffline(page, host);
  });
}

test('a cache that something else has emptied is filled again @slow', async ({ page, host }) => {
  await visit(page, host);
  const [name] = await cacheNames(page);
  const count = () => page.evaluate(async (each) => (await (await caches.open(each)).keys()).length, name);
  const whole = await count();
  await page.evaluate((each) => caches.delete(each), name);
  await page.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await expect.poll(count).toBe(whole);
  await expectToPlayOffline(page, host);
});

test('the worker of 0.1.0 hands over, and a wrong file that it kept is not used @slow', async ({
  page,
  host,
  builds,
}) => {
  const assets = readdirSync(join(builds.first, 'assets')).map((name) => `/arcade/assets/${name}`);
  const code = readFileSync(join(ROOT, 'tests/fixtures/workers/0.1.0.txt'), 'utf8');
  const oldWorker = {
    headers: { 'Content-Type': 'text/javascript' },
    body: `const RELEASE = ${JSON.stringify({ id: 'old', pages: ['/arcade'], assets })};${code}`,
  };
  host.quirk = (path) =>
    path === '/arcade/sw.js' ? oldWorker : path.includes('/dreams-') && homePageOf(builds.first);
  await visit(page, host);
  // While this is open, the old cache stays.
  const other = await page.context().newPage();
  await other.goto(host.address('/'));
  await expect(lobbyOf(other)).toBeVisible();

  host.quirk = () => undefined;
  await page.reload();
  await takeUpdate(page);
  await expectToPlayOffline(page, host);
  expect(await cacheNames(page)).toHaveLength(2);
});
