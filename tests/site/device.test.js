import { expect, test } from 'vitest';
import { deviceKind } from '../../src/site/grown-ups/device.ts';

const MAC = 'Macintosh; Intel Mac OS X 10_15_7';
const SAFARI = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/124.0.0.0 Safari/537.36';
const FIREFOX = 'Gecko/20100101 Firefox/128.0';

test.each([
  ['iPhone; CPU iPhone OS 17_4 like Mac OS X', SAFARI, 5, 'ios'],
  [MAC, SAFARI, 5, 'ios'],
  [MAC, SAFARI, 0, 'safari'],
  [MAC, CHROME, 0, 'chromium'],
  [MAC, FIREFOX, 0, 'other'],
  ['Linux; Android 10; K', CHROME, 5, 'android'],
  ['Android 14; Mobile; rv:128.0', FIREFOX, 5, 'android'],
  ['X11; Linux x86_64', CHROME, 5, 'android'],
  ['X11; Linux x86_64', CHROME, 0, 'chromium'],
  ['X11; CrOS x86_64 14541.0.0', CHROME, 10, 'chromium'],
  ['Windows NT 10.0; Win64; x64', CHROME, 10, 'chromium'],
])('(%s) %s with %i touch points installs as %s', (system, browser, maxTouchPoints, kind) => {
  expect(deviceKind({ userAgent: `Mozilla/5.0 (${system}) ${browser}`, maxTouchPoints })).toBe(kind);
});
