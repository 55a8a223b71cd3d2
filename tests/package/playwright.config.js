import { defineConfig } from '@playwright/test';
import { launchOptions } from '../browser/find-browser.js';

export default defineConfig({
  testMatch: '*.spec.js',
  globalSetup: './setup.js',
  outputDir: '../../test-results/package',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 800, height: 720 },
    launchOptions: launchOptions(),
  },
});
