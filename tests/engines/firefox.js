import { launch } from 'puppeteer-core';
import { findProgram } from './programs.js';

export async function openFirefox(size) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    defaultViewport: size,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    down: (key) => page.keyboard.down(key),
    up: (key) => page.keyboard.up(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
