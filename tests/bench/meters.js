export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds of the main thread's CPU time a frame. */
export async function timeFrames({ session, play }, frames) {
  async function read() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await read();
  await play(frames);
  const after = await read();
  await session.send('Performance.disable');
  return ((after - before) * 1000) / frames;
}

/** Times scenes in turn, round after round, so that a change in the machine's load reaches them all. */
export async function timeInterleaved(scenes, rounds, frames) {
  const times = scenes.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, scene] of scenes.entries()) times[index].push(await timeFrames(scene, frames));
  return times.map(median);
}

/** The CPU milliseconds of the longest task on the page's main thread. */
export async function longestTask(browser, { page, play }, frames) {
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await play(frames);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const main = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid,
  );
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000;
}

/** One line of the report. */
export function report(name, figure, limit, unit, detail = '') {
  const verdict = `${figure <= limit ? 'within' : 'MISSES'} ${limit}${unit}`;
  const shown = figure.toFixed(unit === '×' ? 2 : 1) + unit;
  console.log(`${name.padEnd(44)}${shown.padStart(9)}  ${verdict.padEnd(14)}${detail}`);
}

export function reportRatio(name, milliseconds, baseline, limit) {
  const digits = baseline < 100 ? 2 : 0;
  const detail = `${milliseconds.toFixed(digits)} ms against ${baseline.toFixed(digits)}`;
  report(name, milliseconds / baseline, limit, '×', detail);
}
