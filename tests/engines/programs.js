import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Each program, and the Debian package that has it. */
const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export function ensurePrograms() {
  const missing = Object.keys(PACKAGES).filter((name) => !findProgram(name));
  if (missing.length === 0) return;

  const install = `apt-get install -y -qq --no-install-recommends ${missing.map((name) => PACKAGES[name]).join(' ')}`;
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid() !== 0) {
    throw new Error(`These tests need ${missing.join(', ')} on the PATH. On Debian: sudo ${install}`);
  }
  console.log(`Missing ${missing.join(', ')}. Installing with: ${install}`);
  execSync(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive ${install}`, { stdio: 'inherit' });
}
