import { defineConfig } from '@playwright/test';
import { launchOptions } from './find-browser.js';

const PORT = Number(process.env.TEST_PORT ?? 4380);
const root = '../..';

/** What `npm test` runs: each game played, the shell, the site and the sizes. `npm run test:slow` runs all the rest. */
const SHORT = / (basket|farm|dreams|shell|site|frames|size)\.spec\.js (?!.*@slow)/;

export default defineConfig({
  testMatch: '*.spec.js',
  projects: [
    { name: 'short', grep: SHORT },
    { name: 'long', grepInvert: SHORT },
  ],
  outputDir: `${root}/test-results`,
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}`,
    viewport: { width: 1280, height: 720 },
    // A service worker would answer the requests that tests intercept.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  // Vite allows one server for each mode, so a mode of their own lets these run beside `npm start`.
  webServer: [
    // The built site, as players get it.
    { command: `npx vite preview --mode test --port ${PORT} --strictPort`, port: PORT, cwd: root },
    // Source modules and host pages, for tests of parts that the site does not expose.
    { command: `npx vite --mode test --port ${PORT + 1} --strictPort`, port: PORT + 1, cwd: root },
  ],
  metadata: { sourceURL: `http://localhost:${PORT + 1}` },
});
