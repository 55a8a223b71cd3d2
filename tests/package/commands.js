import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const CHECKOUT = dirname(dirname(import.meta.dirname));

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };

/** Resolves to what the command printed, or rejects with it. */
export function run(cwd, command, ...parameters) {
  return new Promise((resolve, reject) => {
    execFile(command, parameters, { cwd, env, maxBuffer: Infinity }, (error, output) => {
      if (error) reject(new Error(`In ${cwd}: ${error.message}\n${output}`));
      else resolve(output);
    });
  });
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a Node script that takes `--port`, and resolves to its address once it answers. */
export async function serve(cwd, parameters, cleanups) {
  const port = await freePort();
  const server = spawn(process.execPath, [...parameters, '--port', String(port)], {
    cwd,
    env,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  const exit = once(server, 'exit');
  cleanups.push(() => server.kill() && exit);

  const url = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 300 && server.exitCode === null; tries++) {
    if (await fetch(url).catch(() => false)) return url;
    await sleep(200);
  }
  throw new Error(`${parameters.join(' ')} did not start in ${cwd}.`);
}
