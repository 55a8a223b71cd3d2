import { defineConfig, mergeConfig } from 'vitest/config';
import { plainExports } from './tests/support/plain-exports.js';
import vite from './vite.config.ts';

const EVERY = ['tests/**/*.test.{js,jsx}'];

/** These play for hours of game time. `--mode short` leaves them out, and `--mode long` runs only them. */
const LONG = [
  'tests/bots/*.test.js',
  'tests/games/{memory,endurance}.test.js',
  'tests/games/dreams/view/{drawing,route,camera,two,woods}.test.js',
  'tests/games/dreams/rules/{level,progress,together,parse-room,gentle,clocks-anywhere,playground}.test.js',
  'tests/games/dreams/maker/{shelf,link}.test.js',
];

export default defineConfig((environment) =>
  mergeConfig(vite(environment), {
    plugins: [plainExports],
    test: {
      include: environment.mode === 'long' ? LONG : EVERY,
      exclude: ['**/node_modules/**', ...(environment.mode === 'short' ? LONG : [])],
      maxWorkers: '100%',
      // So that it gets the formatter of compiled messages, as in a build.
      server: { deps: { inline: ['use-intl'] } },
      restoreMocks: true,
      unstubGlobals: true,
      testTimeout: environment.mode === 'full' ? 0 : 120_000,
    },
  }),
);
