import { expect } from '@playwright/test';
import { untilDownloaded } from './arrivals.js';
import { basketPlace, test } from './game.js';
import { speak } from './languages.js';

test.use({ viewport: { width: 480, height: 270 } });

/** Counts React's commits, through the hook that its developer tools use, and paints of the game's canvas. */
function installCounters() {
  const counts = (window.counts = { commits: 0, paints: 0 });
  window['__REACT_DEVTOOLS_GLOBAL_HOOK__'] = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => (counts.commits += 1),
  };
  // Every paint copies pictures, and none waits for anything half-way through.
  let isPainting = false;
  const { prototype } = CanvasRenderingContext2D;
  const drawImage = Reflect.get(prototype, 'drawImage');
  prototype.drawImage = function (...parameters) {
    if (this.canvas.isConnected && !isPainting) {
      isPainting = true;
      counts.paints += 1;
      queueMicrotask(() => (isPainting = false));
    }
    drawImage.apply(this, parameters);
  };
}

/** For each frame: React's commits, and whether the page's markup changed. */
function watchFrames(page, count) {
  return page.evaluate(async (length) => {
    const root = document.querySelector('[data-game]');
    const { port1, port2 } = new MessageChannel();
    port1.start();
    const frames = [];
    while (frames.length < length) {
      const [commits, markup] = [window.counts.commits, root.outerHTML];
      await window.showFrames([1000 / 60]);
      // React may put a render off until the next task.
      await new Promise((resolve) => {
        port1.addEventListener('message', resolve, { once: true });
        port2.postMessage(null);
      });
      frames.push({ commits: window.counts.commits - commits, hasChanged: root.outerHTML !== markup });
    }
    return frames;
  }, count);
}

const paints = (page) => page.evaluate(() => window.counts.paints);

const STARTS = {
  basket: (game) => game.start('/basket/witch?seed=1'),
  farm: (game) => game.start('/farm?seed=1'),
  async dreams(game, page) {
    await page.goto('/dreams?seed=1');
    await game.button('New dream').click();
    await game.button('Skip').click();
    await game.expectScreen('playing');
    await game.firstTick();
  },
};

for (const [name, start] of Object.entries(STARTS)) {
  test(`${name} renders only when its HUD changes, and paints only when it must`, async ({ page, game }) => {
    await page.addInitScript(installCounters);
    await start(game, page);
    // A run does not wait for its tune, which takes a render to start and changes no markup.
    await untilDownloaded(page);

    await page.keyboard.down('ArrowRight');
    await page.keyboard.press('Space');
    const frames = await watchFrames(page, 120);
    expect(frames.filter(({ commits, hasChanged }) => commits > 0 && !hasChanged)).toEqual([]);
    // The counter works, and the HUD is still in most frames.
    const rendered = frames.filter(({ commits }) => commits > 0).length;
    expect(rendered).toBeGreaterThan(0);
    expect(rendered).toBeLessThan(12);

    async function expectPaints(count, cause) {
      const before = await paints(page);
      await cause();
      await expect.poll(() => paints(page)).toBe(before + count);
      await game.frames(10);
      expect(await paints(page)).toBe(before + count);
    }

    await expectPaints(0, async () => {
      await page.keyboard.press('Escape');
      await game.expectScreen('paused');
    });
    await expectPaints(1, () => page.setViewportSize({ width: 640, height: 360 }));
    await expectPaints(1, () => page.locator('canvas').dispatchEvent('contextrestored'));
    await expectPaints(1, () => speak(page, 'de'));

    await game.untilListening();
    await page.keyboard.press('Escape');
    await game.expectScreen('playing');
    await expectPaints(0, () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }),
    );
  });
}

test('sustained overwork lowers the resolution, and the basket still goes to the pointer', async ({
  page,
  game,
}) => {
  await STARTS.basket(game);
  // By this clock, each frame's work takes all of its 100 ms.
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 100);
  });
  await game.frames(31, 10);
  await expect(page.locator('canvas')).toHaveJSProperty('width', 480 * 0.8);

  await page.mouse.move(480 * 0.25, 200);
  await page.mouse.down();
  await game.ticks(60);
  expect(await basketPlace(page)).toBeCloseTo(0.25, 1);
});
