import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { CHECKOUT, run } from './commands.js';
import { EXPORTS, GAMES, installed, test, VITE } from './host.js';

/** Words that each game shows, or its styles hold, and that survive minifying. */
const TRACES = {
  basket: /Witch Land|dda-basket/,
  farm: /New garden|dda-farm/,
  dreams: /Lunafur|dda-dream/,
  router: /react-router|reactRouter/,
  worker: /serviceWorker|workbox/,
};
const tracesIn = (code) => Object.keys(TRACES).filter((name) => TRACES[name].test(code));

async function scriptsIn(folder) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.js'));
  return (await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')))).join('\n');
}

test('publint finds nothing', async () => {
  expect(await run(CHECKOUT, 'npx', 'publint', '--strict', installed().tarball)).toContain('All good');
});

test('attw finds types for every entry', async () => {
  const options = ['--profile', 'esm-only', '--entrypoints', '.', 'element', ...GAMES];
  const report = await run(CHECKOUT, 'npx', 'attw', installed().tarball, ...options);
  for (const game of GAMES) expect(report).toContain(`daydream-arcade/${game}`);
});

for (const source of ['tarball', 'git']) {
  test(`a host’s types compile, with results typed per game (${source})`, async () => {
    expect(await run(installed().hosts[`vite build, ${source}`].cwd, 'npx', 'tsc')).toBe('');
  });
}

test('the search for traces finds all that a host with everything holds', async () => {
  const code = await scriptsIn(join(installed().hosts[VITE].cwd, 'dist'));
  expect(tracesIn(code)).toEqual([...GAMES, 'router']);
});

for (const game of GAMES) {
  test(`Vite bundles ${game} alone, by subpath or from the root`, async () => {
    const { cwd } = installed().hosts['vite build, git'];
    const sizes = [];
    for (const from of [`daydream-arcade/${game}`, 'daydream-arcade']) {
      const name = `only-${game}-${sizes.length}`;
      const script = `import { ${EXPORTS[game]} as Game } from '${from}'; window.Game = Game;`;
      await mkdir(join(cwd, name), { recursive: true });
      await writeFile(join(cwd, name, 'index.html'), `<script type="module">${script}</script>`);
      await run(cwd, 'npx', 'vite', 'build', name);
      const code = await scriptsIn(join(cwd, name, 'dist'));
      expect(tracesIn(code), from).toEqual([game]);
      sizes.push(code.length);
    }
    // Pictures and tunes hold no words to search for, but they would add weight.
    expect(sizes[1]).toBeLessThan(sizes[0] * 1.01);
  });
}

for (const [path, game] of [...GAMES.map((name) => [name, name]), ['from-root', 'farm']]) {
  test(`Next sends only ${game} for /${path}`, async ({ page, host }) => {
    const scripts = [];
    page.on('response', (response) => response.url().includes('.js') && scripts.push(response));
    await host.visit('next build, tarball', `/${path}`);
    await page.waitForLoadState('networkidle');
    const traces = tracesIn((await Promise.all(scripts.map((script) => script.text()))).join('\n'));
    expect(traces.filter((name) => GAMES.includes(name))).toEqual([game]);
  });
}
