import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];

const onPath = (command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));

/** The path of an installed Chrome or Chromium, or undefined. */
export function findBrowser() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...COMMANDS.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Chromium's headless shell, where there is one, opens no window for each test, which saves a fifth of the time. */
export const launchOptions = () => ({
  executablePath:
    process.env.CHROME_PATH ??
    onPath('chromium-headless-shell').find((path) => existsSync(path)) ??
    findBrowser(),
  // Or the shell would round each letter's width, and wrap lines where no player's browser does.
  args: ['--font-render-hinting=none'],
});
