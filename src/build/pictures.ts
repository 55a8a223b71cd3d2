import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * Inlines every picture, because they compress far better together than apart. Vite's own inlining keeps
 * comments and escapes every space, which makes the art a tenth bigger.
 */
export const pictures: Plugin = {
  name: 'daydream-arcade:pictures',
  enforce: 'pre',
  load(file) {
    if (!file.endsWith('.svg')) return null;
    const svg = readFileSync(file, 'utf8')
      .replaceAll(/<!--.*?-->/gs, '')
      .replaceAll(/\s+/g, ' ')
      .replaceAll('> <', '><')
      .replaceAll(/[%#]/g, encodeURIComponent);
    return `export default ${JSON.stringify(`data:image/svg+xml,${svg.trim()}`)}`;
  },
};
