import { describe, expect, it, vi } from 'vitest';
import { GARDEN, LIGHTS } from '../../../../src/games/farm/art/garden/index.ts';
import { tinted } from '../../../../src/games/farm/art/garden/residents/tints.ts';
import { FARMERS } from '../../../../src/games/farm/art/index.ts';
import {
  dressed,
  portraitOf,
  WARDROBE_PICTURES,
} from '../../../../src/games/farm/home/art/wardrobe/index.ts';
import { DECORATION_SOUNDS } from '../../../../src/games/farm/home/audio/decorations.ts';
import { coatsOf, withPaint } from '../../../../src/games/farm/home/finery/cottage.ts';
import { arrange, NOOKS } from '../../../../src/games/farm/home/finery/favourites.ts';
import { yardOf } from '../../../../src/games/farm/home/finery/yard.ts';
import { COSTUMES, DECORATIONS, HATS, PAINTS } from '../../../../src/games/farm/home/rules/goods.ts';
import { EMPTY_HOME } from '../../../../src/games/farm/home/rules/home.ts';
import { MOST_FAVOURITES } from '../../../../src/games/farm/home/rules/owned.ts';
import { SIZES } from '../../../../src/games/farm/home/rules/sizes.ts';
import { PLOTS } from '../../../../src/games/farm/rules/tuning.ts';
import { loadRun } from '../../../../src/games/farm/run.ts';
import { placeOf } from '../../../../src/games/farm/view/layout.ts';
import { loadPictures } from '../../../../src/runtime/canvas/pictures.ts';
import { boxOn, encloses, overlaps } from '../../../../src/sim/box.ts';
import { FIELD_SIZES } from '../../../../src/sim/field.ts';
import { times } from '../../../../src/sim/lists.ts';
import { GAMES } from '../../../golden/games.js';
import { GOLDEN_RUNS } from '../../../golden/runs.js';
import { stubCanvas } from '../../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';

const OUTFITS = [null, ...HATS].flatMap((hat) => [null, ...COSTUMES].map((costume) => ({ hat, costume })));

describe('an outfit', () => {
  it('changes only the parts that it should, for pictures that the wardrobe lists', () => {
    for (const outfit of OUTFITS) {
      const { parts } = dressed(0, outfit);
      const changed = Object.keys(parts).filter((part) => parts[part] !== FARMERS[0].parts[part]);
      const wanted = [
        ...(outfit.costume ? ['leg', 'body', 'sleeve'] : []),
        ...(outfit.hat ? ['brim', 'hat'] : []),
      ];
      expect(changed).toEqual(wanted);
      expect(changed.filter((part) => !WARDROBE_PICTURES.includes(parts[part]))).toEqual([]);
    }
  });

  it('never leaves two farmers with both the same hat and the same clothes', () => {
    const alike = OUTFITS.filter((outfit) =>
      ['hat', 'body'].every((part) => dressed(0, outfit).parts[part] === dressed(1, outfit).parts[part]),
    );
    expect(alike).toEqual([]);
  });

  it('makes a portrait of its own, which is one picture', () => {
    const portraits = OUTFITS.map((outfit) => portraitOf(dressed(0, outfit)));
    expect(new Set(portraits).size).toBe(OUTFITS.length);
    expect(portraits.filter((each) => each.split('<svg').length !== 2 || each.includes('#'))).toEqual([]);
  });
});

describe.each(Object.keys(SCREENS))('in the %s yard', (shape) => {
  const boxOf = (nook) => boxOn(nook, nook.width, nook.height);

  it('each favourite has a nook on the field, clear of the beds and of the others', () => {
    const { width, height } = FIELD_SIZES[shape];
    const beds = times(PLOTS, (plot) => placeOf(shape, plot).plot).map(({ x, y }) =>
      boxOn({ x, y: y + 36 }, 160, 64),
    );
    const nooks = NOOKS[shape].map(boxOf);
    expect(nooks).toHaveLength(MOST_FAVOURITES);
    for (const nook of nooks) {
      expect(encloses({ left: 0, top: 0, right: width, bottom: height }, nook)).toBe(true);
      expect([...beds, ...nooks].filter((box) => overlaps(box, nook))).toEqual([nook]);
    }
  });

  it('every decoration fits every nook', () => {
    for (const decoration of DECORATIONS) {
      const things = arrange([decoration, decoration, decoration], shape);
      expect(things).toHaveLength(3);
      for (const { x, size, height } of things) {
        const nook = NOOKS[shape].find((each) => each.x === x);
        expect(Math.max((SIZES[decoration].width * size) / nook.width, height / nook.height)).toBeLessThan(
          1.001,
        );
      }
    }
  });

  it('every paint finds all its colours on the cottage, and leaves the rest of the garden alone', () => {
    const plain = GARDEN[shape].picture;
    const [start, end] = [plain.indexOf('<g id="window">'), plain.indexOf('</g><g id="tree">')];
    const cottage = decodeURIComponent(plain.slice(start, end));
    for (const paint of PAINTS) {
      expect(Object.keys(coatsOf(paint)).filter((colour) => !cottage.includes(colour))).toEqual([]);
      const painted = withPaint(plain, paint);
      expect([painted.startsWith(plain.slice(0, start)), painted.endsWith(plain.slice(end))]).toEqual([
        true,
        true,
      ]);
    }
    expect(new Set(PAINTS.map((paint) => withPaint(plain, paint))).size).toBe(PAINTS.length);
  });

  it('a run shows her paint, outfit and favourite, which answers a tap', async () => {
    const { createCanvas, drawn } = stubCanvas();
    const look = { paint: 'rainbowPaint', hat: 'crown', costume: 'fairy' };
    const { pictures, ...yard } = yardOf({ ...EMPTY_HOME, look, marked: ['gnome'] });
    const farmers = [dressed(0, look), dressed(1, look)];
    const { start, recording } = GOLDEN_RUNS['farm-season'];
    const around = surroundings();
    const play = vi.spyOn(around.shell.speaker, 'play');
    const run = await loadRun({ ...around, state: GAMES.farm.start(start) });
    run.adorn({ ...yard, farmers }, await loadPictures([...pictures, ...WARDROBE_PICTURES]));
    watch(run, recording.slice(0, 20), createCanvas(SCREENS[shape]));

    const { hat, body } = farmers[0].parts;
    const gnome = pictures.slice(2)[Object.keys(LIGHTS).indexOf('morning')];
    expect([yard.gardens[shape], hat, body, gnome].map((picture) => drawn.has(picture))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(drawn.has(GARDEN[shape].picture)).toBe(false);
    const [{ x, y }] = NOOKS[shape];
    run.tap({ x, y: y - 30 });
    expect(play.mock.lastCall[0]).toBe(DECORATION_SOUNDS.gnome);
  });
});

it('a tint leaves alone a reference that is spelt like a colour', () => {
  const drawing = '<use href="#bed" clip-path="url(#c12)"/>';
  expect(tinted(drawing, '#000000')).toBe(drawing);
});
