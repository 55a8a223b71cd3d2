import { defineConfig } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.js';

// Playwright runs these for its browser and for the TypeScript that the bots import. No figure fails a run.
export default defineConfig({
  testMatch: '*.bench.js',
  globalSetup: './build.js',
  outputDir: '../../test-results/bench',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: [['./reporter.js']],
  use: {
    viewport: { width: 960, height: 540 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser() },
  },
});
