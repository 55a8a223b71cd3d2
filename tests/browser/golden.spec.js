import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';

test('every golden run plays in Chromium as it was recorded @slow', async ({ page }, { config }) => {
  await page.goto(`${config.metadata.sourceURL}/tests/browser/audio/blank.html`);
  const verdicts = await page.evaluate(
    async (address) => (await import(address)).verdicts(),
    '/tests/golden/page.js',
  );
  expect(verdicts).toEqual(
    readdirSync('tests/fixtures/golden').map((file) => ({ name: file.replace('.json', ''), isSame: true })),
  );
});
