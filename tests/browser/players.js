import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const THREE_PLAYERS = 'tests/fixtures/saves/progress-file-v3.json';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** By the keyboard, which has no double taps to wait out. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).press('Space');
}

export const addPlayer = (page, animal, way = /^Ordinary/) => press(page, 'Add a player', animal, way);

/** The lobby's faces, by their labels. */
export async function expectFaces(page, labels) {
  const faces = page.getByRole('group', { name: 'Players' }).locator('[aria-current]');
  await expect.poll(() => faces.evaluateAll((all) => all.map((each) => each.ariaLabel))).toEqual(labels);
}

export async function exportFile(page) {
  await press(page, 'Settings', 'Progress');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export to a file')]);
  await press(page, 'Done');
  return readFileSync(await download.path(), 'utf8');
}

export async function openFile(page, text) {
  await press(page, 'Settings', 'Progress');
  const file = { name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Progress file').setInputFiles(file);
}

/** Each player's stored data of one save, by her face. */
export function savesByFace(page, name) {
  return page.evaluate((save) => {
    const read = (key) => JSON.parse(localStorage.getItem(key))?.data;
    const profiles = Object.keys(localStorage).filter((key) => key.endsWith(':player'));
    return Object.fromEntries(profiles.map((key) => [read(key).face, read(key.replace(/player$/, save))]));
  }, name);
}
