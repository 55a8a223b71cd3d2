import { defineConfig } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.js';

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
    // The whole browser, which gives a frame from another site its own process, as a visitor's does.
    launchOptions: { executablePath: findBrowser() },
  },
});
