import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { GAMES } from './src/site/games.ts';
import { hosting } from './src/site/hosting/plugin.ts';

/**
 * Inlines every picture, because they compress far better together than apart. Vite's own inlining keeps
 * comments and escapes every space, which makes the art a tenth bigger.
 */
const pictures: Plugin = {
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

/** A room's comments are for whoever edits it. Their lines stay, so that an error still names the right one. */
const rooms: Plugin = {
  name: 'daydream-arcade:rooms',
  transform: (code, file) => (file.endsWith('.txt?raw') ? code.replaceAll(/(?<=\\n);.*?(?=\\n)/g, '') : null),
};

const site = {
  outDir: 'dist/site',
  // Vite counts before compression. tests/browser/size.spec.js watches what is really sent.
  chunkSizeWarningLimit: 700,
  rolldownOptions: {
    // Left alone, what only some games share would be split into many tiny files.
    output: {
      codeSplitting: { groups: [{ name: 'shared', test: /node_modules|src\/(shell|runtime|sim)\// }] },
    },
  },
};

const library = {
  outDir: 'dist/lib',
  copyPublicDir: false,
  lib: {
    entry: {
      index: 'src/index.ts',
      ...Object.fromEntries(GAMES.map(({ id }) => [`games/${id}`, `src/games/${id}/index.tsx`])),
    },
    formats: ['es' as const],
  },
  rolldownOptions: {
    external: [/^(react|zustand|valibot|pure-rand)($|\/)/],
    // Next.js ships the whole of a client module, so the root must not be one, and each game must.
    output: { banner: ({ name }: { name: string }) => (name === 'index' ? '' : "'use client';") },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [react(), pictures, rooms, mode !== 'lib' && hosting()],
  build: mode === 'lib' ? library : site,
  test: {
    include: ['tests/**/*.test.{js,jsx}'],
    maxWorkers: '100%',
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: mode === 'full' ? 0 : 60_000,
  },
}));
