import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.webmanifest': 'application/manifest+json',
};

/**
 * A static host at its plainest: files, a folder's index.html, 404.html, and no rewriting.
 * Set `folder` to deploy, `isDown` to drop the requests that it picks, or `quirk` to answer some of them
 * differently, with `{ status, headers, body }`. `headers` go with every file.
 */
export async function startHost(folder, base = '/') {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, host.origin);
    if (host.isDown(pathname)) return request.socket.destroy();
    const odd = host.quirk(pathname);
    if (odd) return response.writeHead(odd.status ?? 200, odd.headers).end(odd.body);
    const send = (status, file) =>
      response
        .writeHead(status, {
          'Content-Type': TYPES[extname(file)] ?? 'text/plain',
          'Cache-Control': 'no-store',
          ...host.headers,
        })
        .end(readFileSync(file));

    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const file = join(host.folder, pathname.slice(base.length), pathname.endsWith('/') ? 'index.html' : '');
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory()) return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    return found ? send(200, file) : send(404, join(host.folder, '404.html'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    folder,
    origin,
    headers: {},
    isDown: () => false,
    quirk: () => undefined,
    address: (path) => origin + base + path.slice(1),
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
