import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { elements } from './src/build/elements.ts';
import { TARGETS } from './src/build/floor.ts';
import { hosting } from './src/build/hosting.ts';
import { pictures } from './src/build/pictures.ts';
import { words, wordsChunkName } from './src/build/words.ts';
import { GAMES } from './src/site/games.ts';

const SHELL = /src\/(shell\/(?!play\/GameCanvas|mount\/use-take-press)|runtime\/audio\/|sim\/(?!recording))/;
/** What the lobby and its posters take from the shell. One file left out would bring it the whole. */
const CARDS = /src\/shell\/(saves\/(use-save\.|SlowNote)|ui\/(Backdrop|clock-time)|art\/two-faces)/;
const DIALOGS =
  /src\/shell\/(screens\/dialogs|settings\/|seats\/([Jj]oin|SeatCard|Partner|claims)|art\/(gamepad|too-small))/;

/** Left to go with whatever imports it, so that only a link brings its reader, and only sending a QR code. */
const SHARING = /src\/(shell\/share\/|runtime\/(links|deflate))/;

const site = {
  target: TARGETS,
  outDir: 'dist/site',
  rolldownOptions: {
    // Left alone, what only some games share would be split into many tiny files.
    output: {
      codeSplitting: {
        // Each takes what it imports too, unless an earlier one has.
        groups: [
          { debugName: 'words', name: (id: string) => wordsChunkName(id) ?? null },
          {
            name: 'shared',
            test: /node_modules|src\/(games|shell|runtime|sim)\//,
            tags: ['$initial' as const],
          },
          { name: 'cards', test: CARDS },
          { name: 'shell', test: (id: string) => SHELL.test(id) && !DIALOGS.test(id) && !SHARING.test(id) },
          // No first screen has the settings, joining or a canvas.
          { name: 'dialogs', test: DIALOGS },
          { name: 'canvas', test: (id: string) => /src\/(shell|runtime)\//.test(id) && !SHARING.test(id) },
        ],
      },
    },
  },
};

const library = {
  target: TARGETS,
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
    external: [/^(react|zustand|valibot|pure-rand|#server-words)($|\/)/],
    output: {
      // Next.js ships the whole of a client module, so the root must not be one, and each game must.
      banner: ({ name }: { name: string }) => (name === 'index' ? '' : "'use client';"),
      // Shortened names run on to `in` and `do`, which Next.js cannot declare.
      minifyInternalExports: false,
    },
  },
};

export default defineConfig(({ command, mode }) => ({
  plugins: [
    react(),
    pictures,
    words({ bundlesEnglish: command === 'serve' || mode === 'lib', isPackage: mode === 'lib' }),
    elements([pictures, words({ bundlesEnglish: true })]),
    mode !== 'lib' && hosting(),
  ],
  build: mode === 'lib' ? library : site,
}));
