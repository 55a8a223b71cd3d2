import { createBitmapCache } from './bitmap-cache.ts';
import { createBitmap, release } from './bitmap.ts';
import {
  cut,
  drawingOf,
  mosaicOf,
  sizeAt,
  trimmed,
  type Cutout,
  type Drawing,
  type Mosaic,
} from './cutout.ts';
import { PLUM } from './ink.ts';
import { context2d, type Pictures } from './pictures.ts';

/** Several pictures flattened into one, so that a frame pays for one. */
export interface Collage {
  width: number;
  height: number;
  /** Paints it in game units. */
  paint: (context: CanvasRenderingContext2D, image: (picture: string) => HTMLImageElement) => void;
}

/** A collage that is prepared ahead is painted in this many bands, one a frame. */
export const BANDS = 12;

/** In place of a size, for a picture that is kept with its margins. */
const WHOLE = 0;

interface Sheet {
  collage: Collage;
  bitmap: HTMLCanvasElement;
  /** How many rows of pixels have been painted. */
  rows: number;
}

/** What there is to see in a square of an endless picture, with its place in that picture in device pixels. */
export type Chunk = Omit<Cutout, 'whole'> | null;

/** Pictures rasterised for the screen: drawing an SVG afresh each frame costs twice as much. */
export interface Sprites {
  /** The picture at `size` times its own, with one bitmap pixel for each device pixel. */
  get: (picture: string, size: number) => Cutout;
  drawing: (drawing: Drawing) => Cutout;
  mosaic: (picture: string) => Mosaic;
  piece: (piece: Mosaic['pieces'][number]) => HTMLCanvasElement;
  /** Outlined words, `size` units high. */
  lettering: (words: string, size: number, colour: string) => Cutout;
  /** A backdrop, whole. */
  collage: (collage: string | Collage) => HTMLCanvasElement;
  /** Paints one more band of a collage, if any is left. */
  prepare: (collage: Collage) => void;
  /** The chunks of one big picture, by place. Only the picture last asked about keeps any. */
  chunksOf: (owner: object) => Map<number, Chunk>;
  /** The one spare bitmap, at least this big, with whatever was last left on it. */
  scratch: (width: number, height: number) => HTMLCanvasElement;
  /** Sets the device pixels in a game unit. Bitmaps for any other scale are dropped, so none pile up. */
  setScale: (scale: number) => void;
  endFrame: () => void;
  clear: () => void;
}

/** Browsers put painting off until a bitmap is used, so this uses it. */
function flush(bitmap: HTMLCanvasElement): void {
  const scratch = createBitmap(1, 1);
  context2d(scratch).drawImage(bitmap, 0, 0);
  release(scratch);
}

function lettered(words: string, size: number, colour: string): Drawing {
  const [width, height] = [(words.length * 0.7 + 0.4) * size, 1.3 * size];
  const paint: Drawing['paint'] = (context) => {
    context.font = `700 ${size}px 'Daydream Fredoka'`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = size / 4.5;
    context.strokeStyle = PLUM;
    context.strokeText(words, width / 2, height / 2, width);
    context.fillStyle = colour;
    context.fillText(words, width / 2, height / 2, width);
  };
  return { width, height, paint };
}

export function createSprites(pictures: Pictures): Sprites {
  const bitmaps = createBitmapCache();
  const mosaics = new Map<string, Mosaic>();
  // Collages are as big as the screen, so only enough are kept for one to fade into another.
  let latest: Sheet | undefined;
  let older: Sheet | undefined;
  let chunked: { owner: object; chunks: Map<number, Chunk> } | null = null;
  let spare: HTMLCanvasElement | undefined;
  let scale = 1;

  function image(picture: string): HTMLImageElement {
    const loaded = pictures.get(picture);
    if (!loaded) throw new Error(`A picture was drawn before it was loaded: ${picture.slice(0, 80)}`);
    return loaded;
  }

  function blank(collage: Collage): Sheet {
    const { width, height } = sizeAt(collage, scale);
    return { collage, bitmap: createBitmap(width, height), rows: 0 };
  }

  /** Paints up to `rows` more of a sheet. */
  function rasterise(sheet: Sheet, rows = Infinity): HTMLCanvasElement {
    const { collage, bitmap } = sheet;
    const band = Math.min(rows, bitmap.height - sheet.rows);
    if (band === 0) return bitmap;
    const context = context2d(bitmap);
    context.save();
    context.beginPath();
    context.rect(0, sheet.rows, bitmap.width, band);
    context.clip();
    context.scale(bitmap.width / collage.width, bitmap.height / collage.height);
    collage.paint(context, image);
    context.restore();
    sheet.rows += band;
    return bitmap;
  }

  function sheetOf(collage: Collage): Sheet {
    if (latest?.collage === collage) return latest;
    if (older?.collage !== collage) release(older?.bitmap);
    const sheet = older?.collage === collage ? older : blank(collage);
    older = latest;
    latest = sheet;
    return sheet;
  }

  function dropChunks(): void {
    chunked?.chunks.forEach((chunk) => release(chunk?.bitmap));
    chunked = null;
  }

  function clear(): void {
    bitmaps.clear();
    mosaics.clear();
    for (const sheet of [latest, older]) release(sheet?.bitmap);
    release(spare);
    latest = older = spare = undefined;
    dropChunks();
  }

  return {
    get: (picture, size) => bitmaps.get(picture, size, () => trimmed(image(picture), size * scale)),
    drawing: (drawing) => bitmaps.get(drawing, 1, () => cut(drawing, scale)),
    mosaic(picture) {
      const mosaic = mosaics.get(picture) ?? mosaicOf(image(picture), scale);
      mosaics.set(picture, mosaic);
      return mosaic;
    },
    piece: (piece) => bitmaps.get(piece, 1, piece.make).bitmap,
    lettering: (words, size, colour) =>
      bitmaps.get(`${words} ${colour}`, size, () => cut(lettered(words, size, colour), scale)),
    collage: (collage) =>
      typeof collage === 'string'
        ? bitmaps.get(collage, WHOLE, () => cut(drawingOf(image(collage)), scale)).bitmap
        : rasterise(sheetOf(collage)),
    prepare(collage) {
      const sheet = sheetOf(collage);
      const { height } = sheet.bitmap;
      if (sheet.rows < height) flush(rasterise(sheet, Math.ceil(height / BANDS)));
    },
    chunksOf(owner) {
      if (chunked?.owner !== owner) dropChunks();
      chunked ??= { owner, chunks: new Map() };
      return chunked.chunks;
    },
    scratch(width, height) {
      spare ??= createBitmap(width, height);
      if (spare.width < width) spare.width = width;
      if (spare.height < height) spare.height = height;
      return spare;
    },
    setScale(next) {
      if (next !== scale) clear();
      scale = next;
    },
    endFrame: bitmaps.endFrame,
    clear,
  };
}
