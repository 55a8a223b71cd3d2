import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { until } from './until.js';

/** WebDriver's codes for keys that type nothing. */
const KEYS = { ArrowLeft: '\uE012', ArrowRight: '\uE014', Escape: '\uE00C' };

export async function openWebKit({ width, height }) {
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${width + 200}x${height + 200}x24`;
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['--auto-servernum', screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // With no GPU, WebKit would paint through Mesa's software OpenGL from several threads, which crashes Mesa.
    env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  });
  driver.unref();
  process.once('exit', () => driver.exitCode === null && process.kill(-Number(driver.pid)));

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await until(() => send('GET', '/status'));
  // Painting on the CPU leaves 2D canvases on OpenGL, unless they are taken off it too.
  const options = { args: ['--automation', '--enable-2d-canvas-acceleration=false'] };
  const { sessionId, capabilities } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const session = `/session/${sessionId}`;
  const key = (type) => (name) =>
    send('POST', `${session}/actions`, {
      actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEYS[name] ?? name }] }],
    });
  await send('POST', `${session}/window/rect`, { width, height });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    down: key('keyDown'),
    up: key('keyUp'),
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
