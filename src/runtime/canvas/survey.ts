// Much of a picture is empty: a limb is framed about its joint, and a skyline has sky above it. An empty pixel costs
// as much to draw and to keep as any other, so each picture is looked over once to find where its ink is.
import { inset, type Box } from '../../sim/box.ts';
import { createBitmap, release, type Size } from './bitmap.ts';
import { context2d } from './pictures.ts';

/** A part of a picture, and a box that holds all its ink. Both are in the picture's units. */
export interface Part {
  area: Box;
  ink: Box;
}

/** A picture of more square units than this is looked over at half its size. */
const LARGE = 256 * 256;

function pixelsOf(image: HTMLImageElement, step: number): ImageData {
  const { naturalWidth, naturalHeight } = image;
  const bitmap = createBitmap(Math.ceil(naturalWidth / step), Math.ceil(naturalHeight / step));
  // This keeps it off the GPU, which is slow to read from.
  const context = context2d(bitmap, { willReadFrequently: true });
  context.drawImage(image, 0, 0, naturalWidth / step, naturalHeight / step);
  const pixels = context.getImageData(0, 0, bitmap.width, bitmap.height);
  release(bitmap);
  return pixels;
}

function inkIn({ data, width }: ImageData, step: number, area: Box): Box | null {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let row = area.top / step; row < area.bottom / step; row++) {
    for (let column = area.left / step; column < area.right / step; column++) {
      if (data[(row * width + column) * 4 + 3] === 0) continue;
      left = Math.min(left, column);
      top = Math.min(top, row);
      right = Math.max(right, column + 1);
      bottom = row + 1;
    }
  }
  if (right === 0) return null;
  // A sharp tip can be too thin to show at this size.
  return inset({ left: left * step, top: top * step, right: right * step, bottom: bottom * step }, -step);
}

/** Divides a picture into parts of at most a size, whose sides are even, and leaves out those with no ink. */
export function survey(image: HTMLImageElement, most: Size): Part[] {
  const { naturalWidth: width, naturalHeight: height } = image;
  const areas: Box[] = [];
  for (let top = 0; top < height; top += most.height) {
    const bottom = Math.min(top + most.height, height);
    for (let left = 0; left < width; left += most.width)
      areas.push({ left, top, right: Math.min(left + most.width, width), bottom });
  }
  const step = width * height > LARGE ? 2 : 1;
  const pixels = pixelsOf(image, step);
  const parts = areas.flatMap((area) => {
    const ink = inkIn(pixels, step, area);
    return ink ? [{ area, ink }] : [];
  });
  // A browser that guards against fingerprinting may say that every canvas is empty.
  return parts.length > 0 ? parts : areas.map((area) => ({ area, ink: area }));
}

/** The pixels that a part needs, where its picture is `across` and `down` pixels to a unit. Parts never overlap. */
export function pixelsFor({ area, ink }: Part, across: number, down: number): Box {
  return {
    left: Math.max(Math.floor(ink.left * across), Math.round(area.left * across)),
    top: Math.max(Math.floor(ink.top * down), Math.round(area.top * down)),
    right: Math.min(Math.ceil(ink.right * across), Math.round(area.right * across)),
    bottom: Math.min(Math.ceil(ink.bottom * down), Math.round(area.bottom * down)),
  };
}
