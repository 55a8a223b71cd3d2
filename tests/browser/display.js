/**
 * Gives the page a display that shows a frame only when told to, so that a test can press real keys
 * at exact ticks, and at any refresh rate.
 */
export async function installDisplay(page) {
  await page.addInitScript(() => {
    const requests = new Map();
    let lastId = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      requests.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => requests.delete(id);
    window.pendingFrames = () => requests.size;
    window.showFrames = async (gaps) => {
      for (const gap of gaps) {
        now += gap;
        for (const [id, callback] of Array.from(requests)) if (requests.delete(id)) callback(now);
        await Promise.resolve();
      }
    };
  });

  return displayOf(page);
}

/**
 * Holds still every CSS animation that would never end. With no GPU, showing them takes a whole core for as long as a
 * menu is open. Those that do end still play, since a screen has to work while it arrives.
 */
export function holdEndlessAnimations(context) {
  return context.addInitScript(() => {
    addEventListener('animationstart', ({ target }) => {
      for (const animation of target.getAnimations({ subtree: true }))
        if (animation.effect.getTiming().iterations === Infinity) animation.pause();
    });
  });
}

/** Each frame of the page has a display of its own. */
export function displayOf(pageOrFrame) {
  const show = (gaps) => pageOrFrame.evaluate((list) => window.showFrames(list), gaps);
  return {
    frames: (count, hertz = 60) => show(Array(count).fill(1000 / hertz)),
    /** Runs a loop's first tick, then leaves it half-way to the next, clear of rounding. */
    firstTick: () => show([0, 1000 / 120]),
    /** In frames of up to five ticks, which is quicker than drawing each. */
    ticks: (count) =>
      show(
        Array.from(
          { length: Math.ceil(count / 5) },
          (_, frame) => (Math.min(count - frame * 5, 5) * 1000) / 60,
        ),
      ),
  };
}
