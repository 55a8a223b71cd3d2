import { cp, mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, run, serve } from './commands.js';

const VITE = 'node_modules/vite/bin/vite.js';
const NEXT = 'node_modules/next/dist/bin/next';
const LOCAL = '127.0.0.1';

const KINDS = {
  vite: { cli: VITE, built: ['preview', '--host', LOCAL], dev: ['--host', LOCAL] },
  next: { cli: NEXT, built: ['start', '--hostname', LOCAL], dev: ['dev', '--hostname', LOCAL] },
};

/** Makes fresh hosts outside the checkout, where nothing can be found in its node_modules by luck. */
async function prepare(cleanups) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'daydream-hosts-')));
  cleanups.push(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));

  console.log('Packing');
  await run(CHECKOUT, 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(folder, (await readdir(folder))[0]);
  const head = (await run(CHECKOUT, 'git', 'rev-parse', 'HEAD')).trim();
  const sources = { tarball, git: `git+${pathToFileURL(CHECKOUT).href}#${head}` };

  const site = join(folder, 'site');
  await run(CHECKOUT, process.execPath, VITE, 'build', '--base=/arcade/', '--outDir', site);

  const hosts = {};
  async function install(kind, source) {
    const cwd = join(folder, `${kind}-${source}`);
    await cp(new URL(`hosts/${kind}`, import.meta.url), cwd, { recursive: true });
    await run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', sources[source]);
    return cwd;
  }

  async function installBothWays([kind, { cli, built, dev }]) {
    for (const source of Object.keys(sources)) {
      console.log(`Installing into a ${kind} host from ${source}`);
      const cwd = await install(kind, source);
      await run(cwd, process.execPath, cli, 'build');
      hosts[`${kind} build, ${source}`] = { cwd, url: await serve(cwd, [cli, ...built], cleanups) };
      if (source !== 'tarball') continue;
      hosts[`${kind} dev, ${source}`] = { cwd, url: await serve(cwd, [cli, ...dev], cleanups) };
    }
  }

  async function installOnReact18() {
    console.log('Installing into a React 18 host');
    const cwd = await install('react-18', 'tarball');
    await run(cwd, process.execPath, VITE, 'build');
    hosts['react 18'] = { cwd, url: await serve(cwd, [VITE, ...KINDS.vite.built], cleanups) };
  }

  // All finish before a failure is thrown, or the others would outlive the clean-up.
  const outcomes = await Promise.allSettled([
    ...Object.entries(KINDS).map(installBothWays),
    installOnReact18(),
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;

  process.env.PACKAGE_TEST = JSON.stringify({ tarball, site, hosts });
}

export default async function setup() {
  const cleanups = [];
  async function cleanUp() {
    while (cleanups.length > 0) await cleanups.pop()();
  }
  try {
    await prepare(cleanups);
  } catch (error) {
    await cleanUp();
    throw error;
  }
  return cleanUp;
}
