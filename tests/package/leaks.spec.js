import { expect } from '@playwright/test';
import { GAMES, test } from './host.js';

const WARM_UP = 5;
const CYCLES = 100;
/** The one audio node that an idle context has. */
const DESTINATION = 1;

/** Runs in the page. Timers and observers are counted from when they start until they end. */
function trackLive() {
  const spy = (owner, name, after) => {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, parameters) {
        const result = Reflect.apply(original, self, parameters);
        after(self, parameters, result);
        return result;
      },
    });
  };
  const [timers, observers] = [new Set(), new Set()];
  const later = window.setTimeout;
  spy(window, 'setInterval', (_, __, id) => timers.add(id));
  spy(window, 'setTimeout', (_, [, delay], id) => {
    timers.add(id);
    later(() => timers.delete(id), delay);
  });
  for (const name of ['clearInterval', 'clearTimeout']) spy(window, name, (_, [id]) => timers.delete(id));
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    spy(prototype, 'observe', (observer) => observers.add(observer));
    spy(prototype, 'disconnect', (observer) => observers.delete(observer));
  }
  spy(AudioContext.prototype, 'suspend', (context) => (window.audio = context));
  window.live = () => ({ frames: window.pendingFrames(), timers: timers.size, observers: observers.size });
}

/** Returns the way to count what the page holds, as the browser's own tools see it. */
async function startCensus(page) {
  const session = await page.context().newCDPSession(page);
  const audioNodes = new Set();
  session.on('WebAudio.audioNodeCreated', ({ node }) => audioNodes.add(node.nodeId));
  session.on('WebAudio.audioNodeWillBeDestroyed', ({ nodeId }) => audioNodes.delete(nodeId));
  await session.send('WebAudio.enable');
  await session.send('Performance.enable');
  return () => census(page, session, audioNodes);
}

async function census(page, session, audioNodes) {
  // The second collection takes what only the first one's finalizers let go of.
  for (let round = 0; round < 2; round++) await session.send('HeapProfiler.collectGarbage');
  const { metrics } = await session.send('Performance.getMetrics');
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return {
    heap: metric('JSHeapUsedSize'),
    counts: {
      listeners: metric('JSEventListeners'),
      audioNodes: audioNodes.size,
      ...(await page.evaluate(() => window.live())),
    },
  };
}

for (const game of GAMES) {
  test(`${game} leaves nothing behind after ${CYCLES} cycles`, async ({ page, host }) => {
    test.setTimeout(400_000);
    await page.addInitScript(trackLive);
    await host.open();
    const count = await startCensus(page);

    async function mountAndPlay() {
      await host.show({ game, box: { width: 320 }, style: { height: 180 } });
      await host.game.start();
      await host.game.move();
    }
    async function cycle(times) {
      for (let done = 0; done < times; done++) {
        await mountAndPlay();
        await host.show();
      }
    }

    /** The last notes wait in the sleeping audio context, and go only once its clock has passed them. */
    async function countAtRest() {
      await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('suspended');
      await page.evaluate(() => window.audio.resume());
      await expect.poll(async () => (await count()).counts.audioNodes, { timeout: 30_000 }).toBe(DESTINATION);
      return count();
    }

    // The first runs make what a page keeps for good: its audio context, font and pictures.
    await cycle(WARM_UP);
    const first = await countAtRest();
    await mountAndPlay();
    const playing = await count();
    for (const [name, resting] of Object.entries(first.counts)) {
      expect(playing.counts[name], `${name} are seen while playing`).toBeGreaterThan(resting);
    }
    await host.show();

    await cycle(CYCLES / 2);
    const halfWay = await countAtRest();
    await cycle(CYCLES / 2);
    const last = await countAtRest();
    expect(last.counts).toEqual({ ...first.counts, frames: 0, timers: 0, observers: 0 });
    console.log(`${game} heap, kB:`, ...[first, halfWay, last].map(({ heap }) => Math.round(heap / 1000)));
    expect(last.heap - halfWay.heap).toBeLessThan(500_000);
  });
}
