import { expect } from '@playwright/test';
import { run } from './commands.js';
import { GAMES, installed } from './host.js';
import { logOf, snippet, test as base, waitOut } from './other-site.js';

/** `show` opens a plain page with element.js from an arcade that allows it, and notes the events. */
const test = base.extend({
  show: async ({ arcade, lesson, page }, provide) => {
    arcade.headers = { 'Access-Control-Allow-Origin': '*' };
    await page.addInitScript(() => {
      window.events = [];
      for (const name of ['start', 'finish', 'themechange']) {
        addEventListener(name, ({ detail }) => window.events.push([name, detail]));
      }
    });
    await provide((html, headers) =>
      lesson.open(`${html}<script type="module" src="${arcade.address('/element.js')}"></script>`, headers),
    );
  },
});

const set = (locator, properties) =>
  locator.evaluate((element, all) => void Object.assign(element, all), properties);
const heightOf = async (locator) => (await locator.boundingBox()).height;

function gamesAskedFor(page) {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  return () =>
    GAMES.filter((game) => addresses.some((address) => new RegExp(`/${game}-[^/]*\\.js$`).test(address)));
}

for (const game of GAMES) {
  test(`${game} plays in a React 18 host, which downloads no other game`, async ({ page, host }) => {
    const askedFor = gamesAskedFor(page);
    await host.visit('react 18', `/${game}`);
    await host.game.start();
    await host.game.expectToPlay();
    await page.getByRole('button', { name: 'Hold', exact: true }).click();
    await host.game.expectScreen('paused');
    await page.getByRole('button', { name: 'Hold', exact: true }).click();
    await host.game.expectScreen('playing');
    await expect(page.locator('main > h1')).toHaveText('React 18.3.1, started 1');
    expect(askedFor()).toEqual([game]);
  });

  test(`${game} plays in plain HTML, pasted from /embed`, async ({ page, host, arcade, lesson }) => {
    arcade.headers = { 'Access-Control-Allow-Origin': '*' };
    const html = await snippet(page, arcade, 'HTML', game);
    const [askedFor, logged] = [gamesAskedFor(page), logOf(page)];
    await lesson.open(html);
    expect(await heightOf(host.game.root)).toBe(360);
    await host.game.start();
    await host.game.expectToPlay();
    expect(askedFor()).toEqual([game]);
    if (game !== 'basket') return;
    await waitOut(host.game, host);
    expect(await logged()).toMatchObject([{ theme: 'witch', score: await host.game.hud('score') }]);
  });
}

test('a React 18 host’s types compile', async () => {
  expect(await run(installed().hosts['react 18'].cwd, 'npx', 'tsc')).toBe('');
});

test('a server can import the elements', async () => {
  const script = "await import('daydream-arcade/element'); console.log('Imported')";
  const { cwd } = installed().hosts['react 18'];
  expect(await run(cwd, process.execPath, '--input-type=module', '-e', script)).toBe('Imported\n');
});

test('attributes and properties are followed, and a land that is chosen is reported', async ({
  page,
  host,
  show,
}) => {
  await show(`<basket-adventures theme="" storage-key=""></basket-adventures>
    <script>document.querySelector('basket-adventures').autoFocus = true</script>`);
  const element = page.locator('basket-adventures');
  await expect(page.locator('[data-main]')).toBeFocused();
  await expect(element).toHaveAttribute('auto-focus', '');
  await page.getByRole('button', { name: /Witch Land/ }).click();
  await host.game.expectScreen('menu');
  await set(element, { theme: 'witch', seed: 7 });
  await host.game.expectScreen('instructions');
  await host.game.start();
  await set(element, { paused: true });
  await host.game.expectScreen('paused');
  await set(element, { paused: false });
  await host.game.expectScreen('playing');
  await waitOut(host.game, host);

  expect((await host.events()).map(([name]) => name)).toEqual(['themechange', 'start', 'finish']);
  expect((await host.events())[0]).toEqual(['themechange', 'witch']);
  expect(await element.evaluate(({ seed, storageKey }) => [seed, storageKey, localStorage.length])).toEqual([
    7,
    null,
    0,
  ]);
});

test('a wrong attribute is named in the game’s box, until it is mended', async ({ page, host, show }) => {
  await show('<basket-adventures></basket-adventures>');
  for (const [name, text, words] of [
    ['seed', '1.5', /seed.*whole number, not "1.5"/],
    ['muted', 'no', /muted.*true or false, not "no"/],
    ['theme', 'moon', /theme.*witch.*not "moon"/],
  ]) {
    await host.game.expectScreen('menu');
    await page
      .locator('basket-adventures')
      .evaluate((element, pair) => element.setAttribute(...pair), [name, text]);
    await expect(host.game.root.getByRole('alert')).toHaveText(words);
    await page.locator('basket-adventures').evaluate((element, key) => element.removeAttribute(key), name);
  }
  await host.game.expectScreen('menu');
  // React logs what an error boundary catches.
  expect(host.problems.splice(0)).toHaveLength(3);
});

test('it has the game’s size before and after loading, or whatever the page’s CSS says', async ({
  page,
  show,
}) => {
  const sizes = {
    'width: 640px': 360,
    'width: 400px': 568,
    'height: 300px': 300,
    'display: block; height: 700px': 700,
    'max-height: 320px': 320,
    'min-height: 600px': 600,
    'width: 600px; aspect-ratio: 1': 600,
  };
  const held = [];
  await page.route('**/element/farm-*', (route) => held.push(route));
  // In a layer, as Tailwind's are, a rule loses to any stylesheet of ours in the page.
  const rules = Object.keys(sizes).map(
    (style, index) => `flower-farm:nth-of-type(${index + 1}) { ${style} }`,
  );
  await show(`<style>@layer page { ${rules.join('')} }</style>
    ${'<flower-farm></flower-farm>'.repeat(rules.length)}<flower-farm hidden></flower-farm>`);
  const heights = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.offsetHeight));
  const expected = [...Object.values(sizes), 0];
  expect(await heights('flower-farm')).toEqual(expected);

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect.poll(() => heights('[data-game]')).toEqual(expected);
  expect(await heights('flower-farm')).toEqual(expected);
});

test('a move pauses the run, and a removal ends it and stops the loop', async ({ page, host, show }) => {
  await show('<flower-farm></flower-farm><aside></aside>');
  const element = await page.locator('flower-farm').elementHandle();
  const putBack = () => element.evaluate((farm) => document.querySelector('aside').append(farm));
  await host.game.start();
  await putBack();
  await host.game.expectScreen('paused');
  await host.game.resume();
  await host.game.expectToPlay();

  await element.evaluate((farm) => farm.remove());
  expect(await element.evaluate((farm) => [farm.childElementCount, window.pendingFrames()])).toEqual([0, 0]);
  await putBack();
  await host.game.expectScreen('menu');
  expect(await host.events()).toEqual([['start', null]]);
});

test('moved into a shadow root, it opens afresh with its styles', async ({ page, host, show }) => {
  await show('<flower-farm></flower-farm><aside style="width: 640px"></aside>');
  await host.game.start();
  await page
    .locator('flower-farm')
    .evaluate((farm) => document.querySelector('aside').attachShadow({ mode: 'open' }).append(farm));
  await host.game.expectScreen('menu');
  expect(await heightOf(host.game.root)).toBe(360);
  await host.game.start();
});

test('it is styled under a policy that asks for a nonce', async ({ page, host, show, arcade }) => {
  const policy = `default-src 'none'; script-src ${arcade.origin}; style-src 'nonce-abc'; img-src data:; font-src data:`;
  await show('<flower-farm nonce="abc"></flower-farm>', { 'Content-Security-Policy': policy });
  await host.game.start();
  expect(await heightOf(page.locator('flower-farm'))).toBe(441);
});

test('a second copy of the script does no harm', async ({ page, host, show, arcade }) => {
  await show('<flower-farm></flower-farm>');
  await page.evaluate((address) => import(address), arcade.address('/element.js?again'));
  await host.game.start();
});

test('a game that cannot be downloaded says so in its box', async ({ page, host, show, arcade }) => {
  arcade.isDown = (path) => path.includes('/element/farm-');
  await show('<flower-farm></flower-farm><in-your-dreams></in-your-dreams>');
  await expect(page.locator('flower-farm').getByRole('alert')).toContainText('could not be loaded');
  await host.game.expectScreen('menu');
  expect(host.problems.splice(0).join()).toContain('/element/farm-');
});

test('without the header that the docs ask for, the browser names it', async ({
  page,
  host,
  show,
  arcade,
}) => {
  arcade.headers = {};
  await show('<flower-farm>The game is away.</flower-farm>');
  await expect(page.getByText('The game is away.')).toBeVisible();
  expect(host.problems.splice(0).join()).toContain('Access-Control-Allow-Origin');
});
