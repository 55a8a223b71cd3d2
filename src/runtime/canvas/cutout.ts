import type { Box } from '../../sim/box.ts';
import { cached } from '../../sim/cached.ts';
import { createBitmap, type Size } from './bitmap.ts';
import { context2d } from './pictures.ts';
import { pixelsFor, survey } from './survey.ts';

/** A bitmap of part of a picture, with its place in the whole. All are in device pixels. */
export interface Cutout {
  bitmap: HTMLCanvasElement;
  left: number;
  top: number;
  whole: Size;
}

/** Anything that has a size, and can paint itself in those units. */
export interface Drawing extends Size {
  paint: (context: CanvasRenderingContext2D) => void;
}

/** In units. Smaller pieces would skip more that is empty or out of sight, but each costs a draw. */
const PIECE = { width: 256, height: 96 };

const outlineOf = cached((image: HTMLImageElement) => survey(image, { width: Infinity, height: Infinity }));
const partsOf = cached((image: HTMLImageElement) => survey(image, PIECE));

export function sizeAt({ width, height }: Size, scale: number): Size {
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

export function drawingOf(image: HTMLImageElement): Drawing {
  const { naturalWidth: width, naturalHeight: height } = image;
  return { width, height, paint: (context) => context.drawImage(image, 0, 0, width, height) };
}

/** Rasterises a drawing, or only a box of its pixels. */
export function cut(drawing: Drawing, scale: number, box?: Box): Cutout {
  const whole = sizeAt(drawing, scale);
  const { left = 0, top = 0, right = whole.width, bottom = whole.height } = box ?? {};
  const bitmap = createBitmap(right - left, bottom - top);
  const context = context2d(bitmap);
  context.setTransform(whole.width / drawing.width, 0, 0, whole.height / drawing.height, -left, -top);
  drawing.paint(context);
  return { bitmap, left, top, whole };
}

/** Rasterises a picture without its empty margins. */
export function trimmed(image: HTMLImageElement, scale: number): Cutout {
  const drawing = drawingOf(image);
  const { width, height } = sizeAt(drawing, scale);
  const [part] = outlineOf(image);
  return cut(drawing, scale, part && pixelsFor(part, width / drawing.width, height / drawing.height));
}

/** A big picture in pieces, each of which is rasterised only when it is seen. All are in device pixels. */
export interface Mosaic extends Size {
  pieces: (Box & { make: () => Cutout })[];
}

export function mosaicOf(image: HTMLImageElement, scale: number): Mosaic {
  const drawing = drawingOf(image);
  const { width, height } = sizeAt(drawing, scale);
  const pieces = partsOf(image)
    .map((part) => pixelsFor(part, width / drawing.width, height / drawing.height))
    .filter(({ left, top, right, bottom }) => left < right && top < bottom)
    .map((box) => ({ ...box, make: () => cut(drawing, scale, box) }));
  return { width, height, pieces };
}
