import { startHost } from '../browser/static-host.js';
import { installed, test as base } from './host.js';

/** With `arcade`, the built site, and `lesson`, a page of plain HTML on another origin. */
export const test = base.extend({
  // Playwright reads what a fixture needs from this pattern.
  // oxlint-disable-next-line no-empty-pattern
  arcade: async ({}, provide) => {
    const arcade = await startHost(installed().site, '/arcade/');
    await provide(arcade);
    arcade.close();
  },
  lesson: async ({ page }, provide) => {
    const server = await startHost(installed().site);
    const origin = server.origin.replace('127.0.0.1', 'localhost');
    await provide({
      origin,
      async open(html, headers) {
        const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>A lesson</title>${html}`;
        server.quirk = () => ({ headers: { 'Content-Type': 'text/html', ...headers }, body });
        await page.goto(origin);
      },
    });
    server.close();
  },
});

/** What /embed tells a host to paste for a game, with Basket in Witch Land. */
export async function snippet(page, arcade, way, game) {
  await page.goto(arcade.address('/embed/'));
  await page.getByLabel('theme').selectOption('witch');
  await page.getByLabel('Height').selectOption('360');
  const exhibit = page.locator('section', { has: page.locator(`[data-game="${game}"]`) });
  await exhibit.getByRole('button', { name: way }).click();
  return exhibit.locator('pre').textContent();
}

/** Leaves a run to itself until it ends. */
export async function waitOut(game, display) {
  while ((await game.root.getAttribute('data-screen')) === 'playing') await display.ticks(600);
  await game.expectScreen('results');
}

/** Collects the objects that the page logs. */
export function logOf(page) {
  const logged = [];
  page.on('console', (line) => line.type() === 'log' && logged.push(line.args()[0].jsonValue()));
  return () => Promise.all(logged);
}
