import { expect } from '@playwright/test';
import { displayOf } from '../browser/display.js';
import { embed, GAMES } from './host.js';
import { logOf, snippet, test, waitOut } from './other-site.js';

const LISTENER = `<script>
  window.events = [];
  addEventListener('message', ({ data }) => events.push(data));
</script>`;

/** Opens a page with a frame in it, under a field that has the focus. */
async function openFramed(page, lesson, html) {
  await lesson.open(
    `<input aria-label="Comment" autofocus>${html}${LISTENER}<div style="height: 200vh"></div>`,
  );
  const [, frame] = page.frames();
  const display = displayOf(frame);
  return { frame, display, game: embed(page, display, 0, frame) };
}

const frameOf = (address) => `<iframe src="${address}" width="640" height="360"></iframe>`;

for (const name of GAMES) {
  test(`${name} plays in a frame on another site, pasted from /embed`, async ({
    page,
    host,
    arcade,
    lesson,
  }) => {
    const html = await snippet(page, arcade, 'Iframe', name);
    const logged = logOf(page);
    const { game, display } = await openFramed(page, lesson, html);
    await game.start();
    await game.expectToPlay();
    expect(await host.events()).toEqual([{ type: 'start' }]);
    await host.field.click();
    await game.expectScreen('paused');
    if (name !== 'basket') return;

    await game.resume();
    await waitOut(game, display);
    const result = {
      theme: 'witch',
      score: await game.hud('score'),
      seconds: expect.any(Number),
      gentle: false,
      players: 1,
    };
    await expect.poll(host.events).toEqual([{ type: 'start' }, { type: 'finish', result }]);
    expect(await logged()).toEqual([result]);
  });
}

test('it leaves the page its focus, silence, scrolling and history, and stays out of the lobby', async ({
  page,
  host,
  arcade,
  lesson,
}) => {
  await page.addInitScript(() => {
    const start = Reflect.get(AudioScheduledSourceNode.prototype, 'start');
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  const { frame, game } = await openFramed(page, lesson, frameOf(arcade.address('/basket?embed')));
  await game.expectScreen('menu');
  await expect(host.field).toBeFocused();
  const steps = await page.evaluate(() => history.length);

  // Playwright scrolls the page while it waits for a card to come to rest, so that is got over with first.
  const card = frame.getByRole('button', { name: /Witch Land/ });
  await card.click({ trial: true });
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width, height } = await card.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect.poll(() => frame.url()).toBe(arcade.address('/basket/witch?embed'));
  await page.keyboard.press('Escape');
  await game.expectScreen('menu');
  await page.keyboard.press('Escape');
  await expect(frame.getByRole('link')).toHaveCount(0);
  await expect.poll(() => frame.url()).toBe(arcade.address('/basket?embed'));
  expect(await page.evaluate(() => history.length)).toBe(steps);

  await page.mouse.wheel(0, 20);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(20);

  expect(await frame.evaluate(() => window.notes)).toBe(0);
  await page.keyboard.press('Space');
  await game.expectScreen('instructions');
  await game.start();
  await expect.poll(() => frame.evaluate(() => window.notes)).toBeGreaterThan(0);
});

for (const [path, words] of [
  ['/basket/pirate', 'no page at this address'],
  ['/farm', 'could not be loaded'],
]) {
  test(`a frame that says "${words}" has no way to the lobby either`, async ({
    page,
    host,
    arcade,
    lesson,
  }) => {
    arcade.isDown = (file) => file.includes('/assets/farm-');
    const { frame } = await openFramed(page, lesson, frameOf(arcade.address(`${path}?embed`)));
    await expect(frame.getByRole('alert')).toContainText(words);
    await expect(frame.getByRole('link')).toHaveCount(0);
    await expect(host.field).toBeFocused();
    // The browser logs the download that failed.
    host.problems.length = 0;
  });
}
