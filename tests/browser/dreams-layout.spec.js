import { expect } from '@playwright/test';
import { encloses, inset, overlaps } from '../../src/sim/box.ts';
import { SCREENS } from '../support/dream-screens.js';
import { runSave } from '../support/saves.js';
import { test } from './game.js';

const COVERS =
  '.dda-plate, .dda-corners .dda-round, .dda-thumbs .dda-round, .dda-hint output > span, .dda-place-name > *';
/** The longest hint, 40% longer. */
const LONGEST =
  'Little Bear wants a night-light. Run, and hang a cloud in its den! Little Bear wants a night';

/** Continues a dream from a checkpoint, and runs for some ticks. */
async function visit({ page, game, hasTouch }, room, name, key, ticks) {
  const save = runSave({ room, checkpoints: { [room]: name }, keys: [], stars: [], cracks: 0, ticks: 0 });
  await page.goto('/');
  await page.evaluate((text) => localStorage.setItem('daydream-arcade:dreams', text), save);
  await page.goto('/dreams?seed=1');
  await game.button(/^Continue/)[hasTouch ? 'tap' : 'click']();
  await game.expectScreen('playing');
  await game.firstTick();
  await page.keyboard.down(key);
  await game.ticks(ticks);
  await page.keyboard.up(key);
  if (hasTouch) await page.locator('canvas').tap();
}

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((elements) =>
      elements.map((each) => each.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
    );

for (const { name, viewport, hasTouch, layout, thumbsTop } of SCREENS) {
  test.describe(`on ${name}`, () => {
    test.use({ viewport, hasTouch, isMobile: hasTouch, reducedMotion: 'reduce' });

    test('the camera’s tests have the real layout, and nothing strays into its clear part', async ({
      page,
      game,
    }) => {
      // The fullest HUD, and then a hint of two lines.
      for (const [room, section, ticks, words] of [
        ['fight', 'The sock pit', 10, /reach a cloud/],
        ['tower', 'High hook, low hook', 45, /high hook/],
      ]) {
        await visit(
          { page, game, hasTouch },
          room,
          section,
          room === 'fight' ? 'ArrowRight' : 'ArrowLeft',
          ticks,
        );
        await expect(page.locator('.dda-hint')).toContainText(words);
        const [picture, clear] = await boxesOf(page, '.dda-dream-window, .dda-dream-clear');
        expect(Math.abs(picture.height - layout.height)).toBeLessThan(1.5);
        expect(encloses(inset(layout.clear, -1.5), clear) && encloses(clear, inset(layout.clear, 1.5))).toBe(
          true,
        );

        const overThumbs = {
          ...clear,
          left: 0,
          right: viewport.width,
          bottom: Math.min(thumbsTop, clear.bottom),
        };
        const covers = await boxesOf(page, COVERS);
        expect(covers.length).toBeGreaterThan(hasTouch ? 11 : 7);
        expect(
          covers.filter((box) => [clear, overThumbs].some((area) => overlaps(inset(area, 1), box))),
        ).toEqual([]);
        // As long as any hint, and it still has to fit.
        await page
          .locator('.dda-hint output > span > span')
          .evaluate((span, text) => (span.textContent = text), LONGEST);
        const [hint] = await boxesOf(page, '.dda-hint output > span');
        const thumbs = await boxesOf(page, '.dda-thumbs .dda-round');
        expect([...thumbs, inset(clear, 1)].filter((box) => overlaps(box, hint))).toEqual([]);

        const sizes = await page
          .locator('.dda-dream :is(p, b, small, span, kbd)')
          .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
      }
    });
  });
}

test('a phone turned while paused is framed as if it had started that way', async ({ page, game }) => {
  const pictures = [];
  for (const first of [
    { width: 390, height: 664 },
    { width: 750, height: 342 },
  ]) {
    await page.setViewportSize(first);
    await visit({ page, game }, 'gaps', 'Pea Soup', 'q', 40);
    await page.keyboard.press('Escape');
    for (const width of [...(first.width === 750 ? [700] : []), 750]) {
      await page.setViewportSize({ width, height: 342 });
      await expect(page.locator('canvas')).toHaveJSProperty('width', width);
    }
    pictures.push(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
  }
  expect(pictures[0] === pictures[1]).toBe(true);
});
