import { describe, expect, it, vi } from 'vitest';
import { createPainter } from '../../src/runtime/canvas/create-painter.ts';
import { createSprites } from '../../src/runtime/canvas/sprites.ts';
import { contains, overlaps } from '../../src/sim/box.ts';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });

/** A painter at two pixels to a unit, with one picture that has ink only in some boxes. */
function easel({ width, height, inked, isFine = false }) {
  const bitmaps = [];
  const drawn = [];
  const ignore = () => {};

  function getImageData(_x, _y, across, down) {
    const data = new Uint8ClampedArray(across * down * 4);
    const step = width / across;
    for (let pixel = 0; pixel < across * down; pixel++) {
      const point = { x: step * (pixel % across), y: step * Math.floor(pixel / across) };
      if (inked.some((ink) => contains(ink, point))) data[pixel * 4 + 3] = 1;
    }
    return { data, width: across };
  }
  vi.stubGlobal('document', {
    createElement() {
      bitmaps.push({ getContext: () => ({ setTransform: ignore, drawImage: ignore, getImageData }) });
      return bitmaps.at(-1);
    },
  });

  const context = {
    canvas: { width: 600, height: 400 },
    imageSmoothingEnabled: true,
    resetTransform: ignore,
    transform: ignore,
    getTransform: () => ({ a: 2, b: 0, c: 0, d: 2 }),
    drawImage(_, ...numbers) {
      const [x, y, across, down] = numbers.slice(-4);
      drawn.push({ ...box(x, y, x + across, y + down), isSmoothed: context.imageSmoothingEnabled });
    },
  };
  const sprites = createSprites(new Map([['picture', { naturalWidth: width, naturalHeight: height }]]));
  const painter = createPainter(context, sprites, () => isFine);
  painter.aim({ scale: 2, x: 0, y: 0 });
  return { painter, drawn, kept: () => bitmaps.filter((bitmap) => bitmap.width > 0) };
}

describe('a sprite', () => {
  const LIMB = { width: 100, height: 60, inked: [box(50, 20, 90, 40)] };

  it('is drawn without its empty margins, where it would be with them', () => {
    const { painter, drawn } = easel(LIMB);
    painter.sprite('picture', 200, 100, { pivot: 1 });
    expect(drawn).toMatchObject([box(199, 59, 241, 81)]);
  });

  it('is drawn whole by a browser that will not show its pixels', () => {
    const { painter, drawn } = easel({ ...LIMB, inked: [] });
    painter.sprite('picture', 200, 100);
    expect(drawn).toMatchObject([box(150, 70, 250, 130)]);
  });

  it.each([
    { isFine: true, scaleX: 1, isSmoothed: false },
    { isFine: true, scaleX: 1.1, isSmoothed: true },
    { isFine: false, scaleX: 1, isSmoothed: true },
  ])('is copied plainly only at its own size on a fine canvas: %o', ({ isFine, scaleX, isSmoothed }) => {
    const { painter, drawn } = easel({ ...LIMB, isFine });
    painter.sprite('picture', 10.3, 10.3, { scaleX });
    expect(drawn).toMatchObject([{ isSmoothed }]);
  });
});

describe('wallpaper', () => {
  it('covers the canvas once over, wherever it starts', () => {
    const { painter, drawn } = easel({ width: 270, height: 110, inked: [box(0, 0, 270, 110)] });
    painter.wallpaper('picture', -1033.3, 47.7, 'both');
    for (let y = 0; y < 400; y += 13)
      for (let x = 0; x < 600; x += 13)
        expect(drawn.filter((each) => contains(each, { x, y }))).toHaveLength(1);
  });

  it('neither draws nor keeps what is empty, out of sight or below its foot', () => {
    const skyline = { width: 2000, height: 300, inked: [box(100, 20, 120, 100), box(0, 100, 2000, 300)] };
    const { painter, drawn, kept } = easel(skyline);
    painter.wallpaper('picture', 0, 0, 'across', 150);
    expect(drawn.some((each) => contains(each, { x: 220, y: 50 }))).toBe(true);
    expect(drawn.some((each) => overlaps(each, box(250, 0, 600, 190)))).toBe(false);
    expect(Math.max(...drawn.map(({ bottom }) => bottom))).toBe(300);
    expect(kept()).toHaveLength(3);
  });
});
