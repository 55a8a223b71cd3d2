import { expect } from '@playwright/test';
import { between, createRandom } from '../../src/sim/random.ts';

/** Fingers on a touch screen, each of which lands and lifts by itself. */
export async function createFingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = {
    land(id, { x, y }) {
      down.set(id, { id, x, y });
      return send('touchStart', [...down.values()]);
    },
    move(id, { x, y }) {
      down.set(id, { id, x, y });
      return send('touchMove', [...down.values()]);
    },
    async lift(id) {
      const finger = down.get(id);
      if (down.delete(id)) await send('touchEnd', [finger]);
    },
    /** Sent without waiting, so that a busy machine cannot stretch a double tap into two taps. */
    tap: (point, times = 1) =>
      Promise.all(Array.from({ length: times }, () => [fingers.land(0, point), fingers.lift(0)]).flat()),
  };
  return fingers;
}

/** A point on a control, once it is listening and has come to rest. Shares are of its width and height. */
export async function placeOn(control, across = 0.5, down = 0.5) {
  const page = control.page();
  await expect(control).toBeVisible();
  await expect(page.locator('[data-deaf]:not([inert]), [data-shield]')).toHaveCount(0);
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

const PALM = 1;

/** A small child's hands. A palm lies on the glass throughout, and no two presses are alike. */
export async function smallHands(page, seed) {
  const fingers = await createFingers(page);
  const random = createRandom(seed);
  const { width, height } = page.viewportSize();
  const pick = (items) => items[Math.floor(between(random, 0, items.length))];

  const ways = [
    (point) => fingers.tap(point),
    (point) => fingers.tap(point, 2),
    (point) => fingers.tap(point, 2),
    async (point) => {
      await fingers.land(0, point);
      await page.waitForTimeout(900);
      await fingers.move(0, { x: point.x + between(random, -9, 9), y: point.y + between(random, -9, 9) });
      await fingers.lift(0);
    },
  ];

  return {
    async rest() {
      const x = pick([3, width - 3]);
      await fingers.land(PALM, { x, y: height - 3 });
      // It settles by enough for a browser to take it for a scroll.
      for (const up of [15, 30, 45]) await fingers.move(PALM, { x, y: height - up });
    },
    async press(control) {
      await pick(ways)(await placeOn(control, between(random, 0.3, 0.7), between(random, 0.3, 0.7)));
    },
    /** Presses any button that is showing, or anywhere at all, whether or not the screen is ready. */
    async poke(controls) {
      const middles = await controls.evaluateAll((all) =>
        all
          .map((each) => each.getBoundingClientRect())
          .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
      );
      const anywhere = { x: between(random, 0, width), y: between(random, height / 4, height) };
      await pick(ways)(pick([...middles, anywhere]));
      await page.waitForTimeout(between(random, 0, 700));
    },
  };
}
