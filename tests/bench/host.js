import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test as base } from '@playwright/test';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A static host that compresses, as any real one does. */
async function serve(folder) {
  const compressed = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = join(folder, pathname, extname(pathname) ? '' : 'index.html');
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    if (!compressed.has(file)) compressed.set(file, gzipSync(readFileSync(file)));
    return response
      .writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'max-age=600' })
      .end(compressed.get(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** `origins` gives the address of each build. */
export const bench = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  origins: async ({}, provide) => {
    const names = ['site', 'long', 'baseline'];
    const servers = await Promise.all(names.map((name) => serve(join(process.env.BENCH_FOLDER, name))));
    const addresses = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
    await provide(Object.fromEntries(names.map((name, index) => [name, addresses[index]])));
    for (const server of servers) server.close().closeAllConnections();
  },
});
