import { bench } from './host.js';
import { median, report, reportRatio } from './meters.js';

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const ROUNDS = 3;
/** How long a menu is taken to be read. What has arrived by then is never waited for. */
const READING_MS = 3000;

/**
 * With nothing cached, the milliseconds from asking for a page to the first frame that has its main control, and
 * from then until the rest of it has arrived.
 */
async function coldLoad(browser, address) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) => {
      requestAnimationFrame(function look() {
        if (document.querySelector('[data-main]')) setTimeout(() => resolve(performance.now()));
        else requestAnimationFrame(look);
      });
    });
  });
  let unfinished = 0;
  page.on('request', () => (unfinished += 1));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, () => (unfinished -= 1));
  await page.goto(address, { waitUntil: 'commit' });
  const usable = await page.evaluate(() => window.usable);
  // Long enough to see a miss.
  await page.waitForTimeout(READING_MS * 1.5);
  const complete = await page.evaluate(() =>
    Math.max(...performance.getEntriesByType('resource').map(({ responseEnd }) => responseEnd)),
  );
  const rest = unfinished > 0 ? Infinity : Math.max(complete - usable, 0);
  await page.close();
  return { usable, rest };
}

bench('cold load', async ({ browser, origins }) => {
  const paths = ['/', '/basket/funky/', '/farm/', '/dreams/'];
  const addresses = [origins.baseline, ...paths.map((path) => origins.site + path)];
  const times = addresses.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, address] of addresses.entries()) times[index].push(await coldLoad(browser, address));
  const [bare, ...own] = times.map((loads) => ({
    usable: median(loads.map(({ usable }) => usable)),
    rest: median(loads.map(({ rest }) => rest)),
  }));
  for (const [index, path] of paths.entries()) {
    reportRatio(`cold load of ${path}`, own[index].usable, bare.usable, 2.4);
    report(`the rest of ${path}, after that`, own[index].rest, READING_MS, ' ms');
  }
});
