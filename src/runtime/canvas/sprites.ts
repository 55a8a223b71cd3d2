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

/** A game has only so many pictures, but numbers never run out. */
const MOST_LETTERINGS = 100;

interface Sheet {
  collage: Collage;
  bitmap: HTMLCanvasElement;
  /** How many rows of pixels have been painted. */
  rows: number;
}

/** A square of a picture that is too big to rasterise whole. Null where there is nothing to see. */
export type Chunk = HTMLCanvasElement | null;

/** Pictures rasterised for the screen: drawing an SVG afresh each frame costs twice as much. */
export interface Sprites {
  /** The picture at `size` times its own, with one bitmap pixel for each device pixel. */
  get: (picture: string, size: number) => HTMLCanvasElement;
  /** Outlined words, `size` units high. */
  lettering: (words: string, size: number, colour: string) => HTMLCanvasElement;
  collage: (collage: Collage) => HTMLCanvasElement;
  /** Paints one more band of a collage, if any is left. */
  prepare: (collage: Collage) => void;
  /** The chunks of one big picture, by place. Only the picture last asked about keeps any. */
  chunksOf: (owner: object) => Map<number, Chunk>;
  /** Sets the device pixels in a game unit. Bitmaps for any other scale are dropped, so none pile up. */
  setScale: (scale: number) => void;
  clear: () => void;
}

/** Browsers put painting off until a bitmap is used, so this uses it. */
function flush(bitmap: HTMLCanvasElement): void {
  const scratch = document.createElement('canvas');
  scratch.width = scratch.height = 1;
  context2d(scratch).drawImage(bitmap, 0, 0);
  // Lets go of the copy, which would otherwise last until it was collected.
  scratch.width = 0;
}

function lettered(words: string, size: number, colour: string): Collage {
  const [width, height] = [(words.length * 0.7 + 0.4) * size, 1.3 * size];
  const paint: Collage['paint'] = (context) => {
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
  const bitmaps = new Map<string, Map<number, HTMLCanvasElement>>();
  const letterings = new Map<string, HTMLCanvasElement>();
  // Collages are as big as the screen, so only enough are kept for one to fade into another.
  let latest: Sheet | undefined;
  let older: Sheet | undefined;
  let chunked: { owner: object; chunks: Map<number, Chunk> } | null = null;
  let scale = 1;

  function image(picture: string): HTMLImageElement {
    const loaded = pictures.get(picture);
    if (!loaded) throw new Error(`A picture was drawn before it was loaded: ${picture.slice(0, 80)}`);
    return loaded;
  }

  function blank(collage: Collage, size: number): Sheet {
    const bitmap = document.createElement('canvas');
    bitmap.width = Math.ceil(collage.width * size * scale);
    bitmap.height = Math.ceil(collage.height * size * scale);
    return { collage, bitmap, rows: 0 };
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
    const sheet = older?.collage === collage ? older : blank(collage, 1);
    older = latest;
    latest = sheet;
    return sheet;
  }

  function alone(picture: string): Collage {
    const { naturalWidth: width, naturalHeight: height } = image(picture);
    return { width, height, paint: (context) => context.drawImage(image(picture), 0, 0, width, height) };
  }

  function clear(): void {
    bitmaps.clear();
    letterings.clear();
    latest = older = undefined;
    chunked = null;
  }

  return {
    get(picture, size) {
      let sizes = bitmaps.get(picture);
      if (!sizes) bitmaps.set(picture, (sizes = new Map<number, HTMLCanvasElement>()));
      let bitmap = sizes.get(size);
      if (!bitmap) sizes.set(size, (bitmap = rasterise(blank(alone(picture), size))));
      return bitmap;
    },
    lettering(words, size, colour) {
      if (letterings.size > MOST_LETTERINGS) letterings.clear();
      const key = `${words} ${size} ${colour}`;
      const bitmap = letterings.get(key) ?? rasterise(blank(lettered(words, size, colour), 1));
      letterings.set(key, bitmap);
      return bitmap;
    },
    collage: (collage) => rasterise(sheetOf(collage)),
    prepare(collage) {
      const sheet = sheetOf(collage);
      const { height } = sheet.bitmap;
      if (sheet.rows < height) flush(rasterise(sheet, Math.ceil(height / BANDS)));
    },
    chunksOf(owner) {
      if (chunked?.owner !== owner) chunked = { owner, chunks: new Map() };
      return chunked.chunks;
    },
    setScale(next) {
      if (next !== scale) clear();
      scale = next;
    },
    clear,
  };
}
