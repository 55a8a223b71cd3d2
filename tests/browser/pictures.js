import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from '@playwright/test';
import { speak, STAND_IN } from './languages.js';

const { SHEETS, SHEET_SIZES = '1280x720,1024x768,390x664,750x342', SHEET_LANGUAGES = 'en' } = process.env;

/** The pictures that were asked for in place of the layout checks, if any. */
export const PICTURES = SHEETS && {
  folder: SHEETS,
  sizes: SHEET_SIZES.split(',').map((size) => size.split('x').map(Number)),
  languages: SHEET_LANGUAGES.split(','),
};

if (PICTURES && ['pseudo', STAND_IN].every((language) => PICTURES.languages.includes(language)))
  throw new Error(`The pseudo-language takes the place of ${STAND_IN}, so ask for the two in separate runs.`);

/** Waits for what is still arriving or moving into place, and then for a real frame. */
export function untilStill(page) {
  return page.evaluate(async () => {
    const isBrief = (animation) => animation.effect.getComputedTiming().endTime < 2000;
    const moving = document.getAnimations().filter((each) => each.playState === 'running' && isBrief(each));
    const loading = [...document.images].filter((image) => !image.complete && image.loading !== 'lazy');
    await Promise.allSettled([
      document.fonts.ready,
      ...moving.map((animation) => animation.finished),
      ...loading.map((image) => image.decode()),
    ]);
    // The page's own `requestAnimationFrame` may be the manual display's.
    await new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });
  });
}

const counts = new Map();

/** Saves the screen in each language, as `de/390x664/<spec>--<test>--<its nth screen>.jpg`. */
export async function takePictures(page) {
  const { width, height } = page.viewportSize();
  if (!PICTURES.sizes.some((size) => size[0] === width && size[1] === height)) return;
  const size = `${width}x${height}`;
  const { file, titlePath, testId } = test.info();
  const count = (counts.get(testId + size) ?? 0) + 1;
  counts.set(testId + size, count);
  const title = titlePath
    .slice(1)
    .join(' ')
    .replace(/@\w+|(fits? )?every (screen|box)/g, '')
    .match(/\w+/g);
  const name = [basename(file, '.spec.js'), title?.join('-'), String(count).padStart(2, '0')].join('--');

  for (const language of PICTURES.languages) {
    await speak(page, language);
    // A frame in which no time passes, for the words on the canvas.
    await page.evaluate(() => window.showFrames?.([0]));
    await untilStill(page);
    const folder = join(PICTURES.folder, language, size);
    mkdirSync(folder, { recursive: true });
    const picture = await page.screenshot({ type: 'jpeg', quality: 85, scale: 'css', caret: 'initial' });
    writeFileSync(join(folder, `${name}.jpg`), picture);
  }
  await speak(page, 'en');
}
