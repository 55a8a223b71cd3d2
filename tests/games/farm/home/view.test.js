import { describe, expect, it } from 'vitest';
import { BLOOMS } from '../../../../src/games/farm/home/art/blooms.ts';
import { BITS } from '../../../../src/games/farm/home/art/effects/index.ts';
import { BED_ART } from '../../../../src/games/farm/home/art/scenery.ts';
import { DECORATION_STILLS, PAINT_STILLS } from '../../../../src/games/farm/home/art/stills.ts';
import { soundFor } from '../../../../src/games/farm/home/audio/index.ts';
import { FIRST_LOOK, scaleFor, seenBy } from '../../../../src/games/farm/home/rules/camera.ts';
import { DECORATIONS, PAINTS } from '../../../../src/games/farm/home/rules/goods.ts';
import { canStand } from '../../../../src/games/farm/home/rules/ground.ts';
import { EMPTY_HOME } from '../../../../src/games/farm/home/rules/home.ts';
import { BED_WIDTH, WORLD } from '../../../../src/games/farm/home/rules/layout.ts';
import { createHomeView, HOME_PICTURES } from '../../../../src/games/farm/home/view/index.ts';
import { combine } from '../../../../src/games/farm/home/view/movements.ts';
import { DECORATION_PROPS, HOUSE_PROPS, PARCEL_PROP } from '../../../../src/games/farm/home/view/props.ts';
import { createPainter } from '../../../../src/runtime/canvas/create-painter.ts';
import { loadPictures } from '../../../../src/runtime/canvas/pictures.ts';
import { createSprites } from '../../../../src/runtime/canvas/sprites.ts';
import { stubCanvas } from '../../../support/canvas.js';
import { EVENTS } from './events.js';
import { FULL, HALF_GROWN } from './gardens.js';

const TABLET = { width: 1024, height: 768 };
const PHONE = { width: 390, height: 664 };
const SCREENS = [
  TABLET,
  PHONE,
  { width: 1280, height: 720 },
  { width: 750, height: 342 },
  { width: 320, height: 480 },
];

const picturesOf = ({ ground, standing }) => [...ground, ...standing].map(({ picture }) => picture);

/** The real view and painter, which refuses a picture that has not been loaded. */
async function show(home, screen = TABLET, ratio = 1) {
  const stub = stubCanvas();
  const stage = { home, seen: seenBy(screen, FIRST_LOOK), held: null, chosen: null, players: 2 };
  const view = createHomeView(() => stage);
  const canvas = stub.createCanvas({ width: screen.width * ratio, height: screen.height * ratio });
  const painter = createPainter(canvas.getContext('2d'), createSprites(await loadPictures(HOME_PICTURES)));

  /** Returns every sprite of the frame. */
  function draw(time, isMotionReduced = false) {
    const sprites = [];
    const sprite = (...call) => sprites.push(structuredClone(call)) && painter.sprite(...call);
    painter.aim(view.projection(canvas));
    view.draw({ ...painter, sprite }, { blend: 1, isMotionReduced }, time);
    if (canvas.saves !== 0) throw new Error('The context was left saved.');
    return sprites;
  }
  return { ...stub, stage, view, canvas, draw };
}

describe.each(DECORATIONS)('%s', (decoration) => {
  const { picture, width, height } = DECORATION_STILLS[decoration];
  const { act, standing, size } = DECORATION_PROPS[decoration];

  it('has a picture in the shape that the rules give it', () => {
    const [across, down] = /width="(\d+)" height="(\d+)"/.exec(picture).slice(1);
    expect(across * size).toBeCloseTo(width);
    expect(Math.abs(down * size - height)).toBeLessThan(2);
  });

  it('moves only layers that it has, and shows each hidden one', () => {
    const names = standing.map((layer) => layer.name);
    expect(names).toEqual(expect.arrayContaining(Object.keys({ ...act.tapped, ...act.idle })));
    expect(standing.filter((layer) => layer.isHidden && !act.tapped[layer.name])).toEqual([]);
  });

  it('ends its answer as it was before, with no jump', () => {
    const jumps = standing.filter((layer) => {
      const { x, y, angle, scaleX, scaleY, alpha } = combine(act.tapped[layer.name]?.(1) ?? {}, {});
      const errors = layer.isHidden ? [alpha * scaleX] : [x, y, Math.sin(angle / 2), scaleX - 1, scaleY - 1];
      return errors.some((error) => Math.abs(error) > 0.01);
    });
    expect(jumps.map((layer) => layer.name)).toEqual([]);
  });

  it('answers a tap even under reduced motion, and is still again afterwards', async () => {
    const { view, draw } = await show({ ...EMPTY_HOME, placed: [{ id: 1, decoration, x: 300, y: 700 }] });
    const [during, after] = [1 + act.seconds * 0.3, 1.01 + act.seconds];
    const untapped = [draw(during, true), draw(after, true)];
    view.update([{ type: 'tapped', thing: { type: 'decoration', id: 1, decoration } }], 1);
    expect(draw(during, true)).not.toEqual(untapped[0]);
    expect(draw(after, true)).toEqual(untapped[1]);
  });
});

it('no two decorations sound alike, and no two paints look alike', () => {
  const sounds = DECORATIONS.map((decoration) =>
    soundFor({ type: 'tapped', thing: { type: 'decoration', decoration } }),
  );
  expect(new Set(sounds.map(({ notes }) => JSON.stringify(notes))).size).toBe(DECORATIONS.length);
  expect(new Set(PAINTS.map((paint) => PAINT_STILLS[paint].picture)).size).toBe(PAINTS.length);
});

it('every decoration can stand in its usual place at once', () => {
  const others = (placed) => FULL.placed.filter((other) => other !== placed);
  expect(FULL.placed.filter((placed) => !canStand(placed.decoration, placed, others(placed)))).toEqual([]);
});

it.each(SCREENS)('a screen of $width × $height is filled by the world, with beds a finger wide', (screen) => {
  expect(scaleFor(screen) * BED_WIDTH).toBeGreaterThanOrEqual(44);
  const [first, last] = [-9999, 9999].map((far) => seenBy(screen, { x: far, y: far }));
  expect([first.left, first.top]).toEqual([0, 0]);
  expect([last.right, last.bottom].map(Math.round)).toEqual([WORLD.width, WORLD.height]);
});

it.each([false, true])('draws every state and event (reduced motion: %s)', async (isMotionReduced) => {
  const { stage, view, draw, drawn } = await show(EMPTY_HOME);
  const waiting = { ...HALF_GROWN, surprise: { day: 1, isWaiting: true, opened: 0 } };
  const states = [
    { home: EMPTY_HOME },
    ...PAINTS.map((paint) => ({ home: { ...waiting, look: { ...waiting.look, paint } } })),
    { held: { type: 'flower', flower: 'rose', bed: 5, from: 2 } },
    { held: { type: 'decoration', decoration: 'pond', spot: { x: 300, y: 700 }, id: 5 } },
    { held: null, chosen: { type: 'bed', bed: 3 } },
    { home: FULL, chosen: { type: 'decoration', id: 4, decoration: 'hens' } },
  ];
  for (const state of states) {
    Object.assign(stage, state);
    draw(0, isMotionReduced);
  }
  const taps = FULL.placed.map((placed) => ({ type: 'tapped', thing: { type: 'decoration', ...placed } }));
  view.update([...EVENTS, ...taps], 0);
  // Water that comes with the parcel is its shower, and has no can.
  view.update([{ type: 'watered', bed: 7 }], 0.1);
  for (let time = -0.01; time < 5; time += 0.23) draw(time, isMotionReduced);

  const wanted = [
    ...[...Object.values(DECORATION_PROPS), HOUSE_PROPS.rosePaint, PARCEL_PROP].flatMap(picturesOf),
    ...Object.values(HOUSE_PROPS).map(({ standing }) => standing[0].picture),
    ...Object.values(BED_ART),
    ...FULL.beds.map(({ flower }) => BLOOMS[flower].head),
    BITS.bud,
    BITS.bee,
    BITS.can,
    BITS.arrow,
  ];
  expect(wanted.filter((picture) => !drawn.has(picture))).toEqual([]);
});

it('a full garden moves by itself, unless motion is reduced', async () => {
  const { draw } = await show(FULL);
  expect(draw(2)).not.toEqual(draw(3));
  expect(draw(2, true)).toEqual(draw(3, true));
});

it('a phone draws nothing of what is far out of sight', async () => {
  const { draw, drawn } = await show(FULL, PHONE);
  draw(1);
  expect(drawn.has(DECORATION_PROPS.pond.ground[0].picture)).toBe(true);
  expect(picturesOf(DECORATION_PROPS.windmill).filter((picture) => drawn.has(picture))).toEqual([]);
});

it('panning keeps the scale exactly, so that no picture is rasterised again', async () => {
  const { stage, view, canvas } = await show(FULL, PHONE, 3);
  const scales = Array.from({ length: 200 }, (_, step) => {
    stage.seen = seenBy(PHONE, { x: 400 + step * 4.37, y: 700 });
    return view.projection(canvas).scale;
  });
  expect(new Set(scales).size).toBe(1);
});

it.each([
  [TABLET, 2],
  [PHONE, 3],
])('a full garden on %o at ratio %i needs under 60 MB of canvas', async (screen, ratio) => {
  const { draw, megabytes } = await show(FULL, screen, ratio);
  draw(1);
  expect(megabytes()).toBeLessThan(60);
});
