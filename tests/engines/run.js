import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { startHost } from '../browser/static-host.js';
import { CHECKS } from './checks.js';
import { openFirefox } from './firefox.js';
import { createPlayer } from './player.js';
import { ensurePrograms } from './programs.js';
import { openWebKit } from './webkit.js';

const ROOT = join(import.meta.dirname, '../..');
/** Not test-results, which Playwright empties whenever it starts. */
const OUTPUT = join(ROOT, 'dist/engines');
const SITE = join(OUTPUT, 'site');
const ENGINES = { firefox: openFirefox, webkit: openWebKit };
const WINDOW = { width: 960, height: 540 };
/** `run.js webkit farm 100` runs one check in one engine a hundred times, to look for a rare crash. */
const [onlyEngine, onlyCheck, times = '1'] = process.argv.slice(2);
const chosen = Object.entries(CHECKS)
  .filter(([name]) => name === (onlyCheck ?? name))
  .flatMap((check) => Array.from({ length: Number(times) }, () => check));
const totals = { passed: 0, failed: 0 };

function fail(name, error) {
  totals.failed++;
  console.log(`✘ ${name}: ${error.message}`);
}

/** Returns the error, if there was one. */
async function attempt(browser, name, check) {
  // A new port is a new origin, with no saves and no service worker.
  const host = await startHost(SITE);
  const player = createPlayer(browser, host, join(OUTPUT, name));
  try {
    await check(player, host);
    assert.deepEqual(await player.errors(), []);
    return undefined;
  } catch (error) {
    await player.photograph('failure').catch(() => {});
    return error;
  } finally {
    host.close();
  }
}

async function runChecks(engine, open) {
  const browser = await open(WINDOW);
  for (const [name, check] of chosen) {
    const title = `${browser.version}: ${name}`;
    const error = await attempt(browser, `${engine}-${name}`, check);
    if (error) fail(title, error);
    else {
      totals.passed++;
      console.log(`✓ ${title}`);
    }
  }
  await browser.close();
}

// Left to its default, an interrupt would skip the exit handlers that end the browsers.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

try {
  ensurePrograms();
  rmSync(OUTPUT, { recursive: true, force: true });
  await build({ root: ROOT, logLevel: 'warn', build: { outDir: SITE } });
  const lib = { entry: 'tests/golden/page.js', formats: ['es'], fileName: 'page' };
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { outDir: join(SITE, 'golden'), lib },
  });
  for (const [engine, open] of Object.entries(ENGINES)) {
    if (engine === (onlyEngine ?? engine)) await runChecks(engine, open);
  }
  console.log(`Screenshots are in ${OUTPUT}`);
} catch (error) {
  fail('setting up', error);
}
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed ? 1 : 0;
