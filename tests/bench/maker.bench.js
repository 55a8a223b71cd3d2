import { expect } from '@playwright/test';
import { installDisplay } from '../browser/display.js';
import { placeOfCell, roomIn, shelfWith, unpacked } from '../browser/maker.js';
import { largestPlan } from '../games/dreams/maker/plans.js';
import { bench } from './host.js';
import { longestTask, report, timeFrames } from './meters.js';

const FRAME_MS = 1000 / 60;
const STROKE = 18;

/** The workshop on the largest room, with one of the page's frames in each of the browser's own. */
async function openWorkshop(browser, ratio, origin) {
  const page = await browser.newPage({ deviceScaleFactor: ratio });
  await page.addInitScript(() => (window.realFrame = requestAnimationFrame.bind(window)));
  await installDisplay(page);
  await page.addInitScript(
    (text) => localStorage.setItem('daydream-arcade:dreams-shelf', text),
    shelfWith(largestPlan()),
  );
  await page.goto(`${origin}/dreams/maker#one`);
  await expect(roomIn(page)).toBeFocused();

  const show = (frames) =>
    page.evaluate(
      async ([count, gap]) => {
        for (let frame = 0; frame < count; frame++)
          await new Promise((done) => window.realFrame(() => done(window.showFrames([gap]))));
      },
      [frames, FRAME_MS],
    );
  await show(90);
  return { page, show, session: await page.context().newCDPSession(page) };
}

bench('workshop', async ({ browser, origins }) => {
  for (const ratio of [1, 2]) {
    const { page, show, session } = await openWorkshop(browser, ratio, origins.site);
    const label = `largest room, ratio ${ratio}:`;
    const places = async (row) =>
      Promise.all(Array.from({ length: STROKE }, (_, column) => placeOfCell(page, [column + 2, row])));

    /** A new tile in every frame, and then the stroke is saved. */
    const strokeOver = (points) => async () => {
      await page.mouse.move(points[0].x, points[0].y);
      await page.mouse.down();
      // The moves are made in the page, because sending each one costs as much as a frame.
      await page.locator('canvas').evaluate(
        async (canvas, [path, gap]) => {
          for (const { x, y } of path) {
            const move = { pointerId: 1, pointerType: 'mouse', clientX: x, clientY: y };
            canvas.dispatchEvent(new PointerEvent('pointermove', move));
            await new Promise((done) => window.realFrame(() => done(window.showFrames([gap]))));
          }
        },
        [points, FRAME_MS],
      );
      await page.mouse.up();
    };
    const pressing = (name) => async (frames) => {
      await page.getByRole('button', { name, exact: true }).dispatchEvent('click');
      await show(frames);
    };

    await strokeOver(await places(28))();
    report(
      `${label} frame of a stroke`,
      await timeFrames({ session, play: strokeOver(await places(30)) }, STROKE),
      16.7,
      ' ms',
    );
    report(`${label} frame at rest`, await timeFrames({ session, play: show }, 40), 16.7, ' ms');
    const tasks = {
      stroke: strokeOver(await places(29)),
      undo: pressing('Undo'),
      zoom: pressing('See more'),
    };
    for (const [name, play] of Object.entries(tasks))
      report(`${label} longest task, ${name}`, await longestTask(browser, { page, play }, 45), 50, ' ms');
    // Strokes that missed the room, or lost resolution, would flatter the figures.
    await expect(page.locator('canvas')).toHaveJSProperty('width', 960 * ratio);
    const [{ plan }] = await page.evaluate(
      () => JSON.parse(localStorage.getItem('daydream-arcade:dreams-shelf')).data,
    );
    expect(unpacked(plan).pages[0].rows[30]).toContain('#'.repeat(STROKE));
    await page.close();
  }
});
