import { bench } from './host.js';
import { median, reportRatio } from './meters.js';

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const ROUNDS = 3;

/** Milliseconds from asking for a page, with nothing cached, to the first frame that has its main control. */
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
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.usable);
  await page.close();
  return time;
}

bench('cold load', async ({ browser, origins }) => {
  const paths = ['/basket/funky/', '/farm/', '/dreams/'];
  const addresses = [origins.baseline, ...paths.map((path) => origins.site + path)];
  const times = addresses.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, address] of addresses.entries()) times[index].push(await coldLoad(browser, address));
  const [bare, ...own] = times.map(median);
  for (const [index, path] of paths.entries()) reportRatio(`cold load of ${path}`, own[index], bare, 3);
});
