/** A frame that comes later than this after the last has missed a 60 Hz display's beat. */
const LATE_MS = 20;
/** No single stall, or spell in a hidden tab, counts for more than this. */
const LONGEST_GAP_MS = 100;
/** Frames are judged together, this much at a time. */
const STRETCH_MS = 3000;
/** A slow display leaves the page idle between frames. A page that cannot keep up is at least this busy. */
const BUSY_SHARE = 0.85;

/**
 * Calls `onStrain` after each stretch of frames that were late because of the work in them.
 * Call the returned function as each frame begins, with the display's time.
 */
export function watchStrain(onStrain: () => void): (now: number) => void {
  let previous: number | undefined;
  let [frames, elapsed] = [0, 0];
  let works: number[] = [];
  let workBegan: number | undefined;

  function endWork(): void {
    if (workBegan !== undefined) works.push(performance.now() - workBegan);
    workBegan = undefined;
  }

  function judge(): void {
    const usualGap = elapsed / frames;
    const usualWork = [...works].sort((a, b) => a - b)[works.length >> 1] ?? 0;
    [frames, elapsed, works] = [0, 0, []];
    if (usualGap > LATE_MS && usualWork > usualGap * BUSY_SHARE) onStrain();
  }

  return (now) => {
    endWork();
    const gap = Math.min(now - (previous ?? now), LONGEST_GAP_MS);
    previous = now;
    frames += 1;
    elapsed += gap;
    if (elapsed >= STRETCH_MS) judge();
    if (gap <= LATE_MS) return;
    // The browser paints after the script returns, so the work is over only when the next task can run.
    workBegan = performance.now();
    setTimeout(endWork);
  };
}
