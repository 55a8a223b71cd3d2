import { expect, test } from '@playwright/test';

test.beforeEach(async ({ page }, { config }) => {
  await page.goto(`${config.metadata.sourceURL}/tests/browser/audio/blank.html`);
});

/** Prints what it measures: these are the figures in docs/sound.md. */
async function measure(page, name) {
  const results = await page.evaluate(async (key) => (await import('./measurements.js'))[key](), name);
  console.table(results);
  return results;
}

test('tunes are level and loop cleanly, with melody over backing and effects over both @slow', async ({
  page,
}) => {
  const tunes = await measure(page, 'measureTunes');
  for (const [name, tune] of Object.entries(tunes)) {
    expect.soft(tune.melodyLead, `${name}: melody over backing`).toBeGreaterThan(1);
    expect.soft(tune.loopEdge, `${name}: click at the loop`).toBeLessThan(3);
    expect.soft(Math.abs(tune.secondLap - tune.firstLap), `${name}: second lap`).toBeLessThan(1.5);
    expect.soft(tune.peak, `${name}: peak`).toBeLessThan(-6);
  }

  const levels = Object.values(tunes).map((tune) => tune.loudness);
  expect(Math.min(...levels)).toBeGreaterThan(-30);
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3);

  for (const [name, level] of Object.entries(await measure(page, 'measureEffects'))) {
    expect.soft(level, `${name} over the music`).toBeGreaterThan(Math.max(...levels) + 3);
  }

  for (const [name, level] of Object.entries(await measure(page, 'measureTinyEffects'))) {
    expect.soft(level, `${name} under the music`).toBeLessThan(Math.min(...levels));
    expect.soft(level, `${name} not lost in it`).toBeGreaterThan(Math.min(...levels) - 12);
  }
});

test('a note begins and ends without a click @slow', async ({ page }) => {
  const { peak, corner } = await measure(page, 'measureNoteEdges');
  expect(corner).toBeLessThan(peak - 30);
});

test('a pile of effects over music at full volume does not clip @slow', async ({ page }) => {
  const peaks = Object.values(await measure(page, 'measurePileUps'));
  expect(Math.max(...peaks)).toBeLessThan(-0.5);
});

test('a live speaker sounds after a click, falls silent, and wakes again after release @slow', async ({
  page,
}) => {
  const live = await page.evaluateHandle(() => import('./live.js'));
  const status = () => live.evaluate((module) => module.status());
  expect(await status()).toBe('asleep');

  await page.getByRole('button').click();
  await expect.poll(status).toBe('sounding');

  await live.evaluate(({ speaker }) => speaker.setSilenced(true));
  await expect.poll(status).toBe('silent');

  await live.evaluate(({ speaker }) => {
    speaker.setSilenced(false);
    speaker.release();
  });
  await expect.poll(status).toBe('asleep');

  await page.getByRole('button').click();
  await expect.poll(status).toBe('sounding');
});
