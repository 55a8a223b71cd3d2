import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, launchOptions } from './find-browser.js';

// Ubuntu is left out on purpose: its chromium package only points at a snap.
const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findBrowser()) {
  const command =
    isDebian && process.getuid() === 0
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell'
      : 'npx playwright install chromium --no-shell';
  console.log(`No Chrome or Chromium found. Installing one with: ${command}`);
  execSync(command, { stdio: 'inherit' });
}
console.log(`Browser tests use ${launchOptions().executablePath}`);
