import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { GAMES, test } from './host.js';

const docs = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const [, POLICY] = /^Content-Security-Policy: (.+)$/m.exec(docs);

/** Serves the host's page under `policy`, and returns the way to read which directives it has broken. */
async function enforce(page, policy) {
  await page.route(
    ({ pathname }) => pathname === '/',
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        headers: { ...response.headers(), 'content-security-policy': policy },
      });
    },
  );
  await page.addInitScript(() => {
    window.broken = [];
    addEventListener('securitypolicyviolation', (event) => window.broken.push(event.effectiveDirective));
  });
  return () => page.evaluate(() => window.broken.join());
}

for (const game of GAMES) {
  test(`${game} plays under the documented policy, and asks only for its host’s scripts`, async ({
    page,
    host,
  }) => {
    const broken = await enforce(page, POLICY);
    await host.open();
    const requests = [];
    page.on('request', (request) => request.url().startsWith('data:') || requests.push(request));
    await host.show({ game });
    await host.game.start();
    await host.game.expectToPlay();
    expect(await page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(['loaded']);
    const sources = requests.map((request) => `${request.resourceType()} ${new URL(request.url()).origin}`);
    expect(sources.filter((source) => source !== `script ${new URL(page.url()).origin}`)).toEqual([]);
    expect(await broken()).toBe('');
  });
}

for (const directive of ['style-src', 'img-src', 'font-src']) {
  test(`the policy needs its ${directive}`, async ({ page, host }) => {
    const broken = await enforce(page, POLICY.replace(new RegExp(`${directive}[^;]*;?`), ''));
    await host.open({ game: 'farm' });
    await expect.poll(broken).toContain(directive);
    await page.close();
    host.problems.length = 0;
  });
}
