import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { hosting } from './src/site/hosting/plugin.ts';

const site = {
  outDir: 'dist/site',
  // Vite counts before compression. tests/browser/size.spec.js watches what is really sent.
  chunkSizeWarningLimit: 700,
  // A game's pictures have much in common, and compress a third smaller together than apart.
  assetsInlineLimit: (file: string) => file.endsWith('.svg'),
};

const library = {
  outDir: 'dist/lib',
  copyPublicDir: false,
  lib: {
    entry: {
      index: 'src/index.ts',
      basket: 'src/games/basket/index.tsx',
      farm: 'src/games/farm/index.tsx',
      dreams: 'src/games/dreams/index.tsx',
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
  plugins: [react(), mode !== 'lib' && hosting()],
  build: mode === 'lib' ? library : site,
  test: {
    include: ['tests/**/*.test.{js,jsx}'],
    maxWorkers: '100%',
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: mode === 'full' ? 0 : 60_000,
  },
}));
