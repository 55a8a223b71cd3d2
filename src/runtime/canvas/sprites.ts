import { context2d, type Pictures } from './pictures.ts';

/** Several pictures flattened into one, so that a frame pays for one. */
export interface Collage {
  width: number;
  height: number;
  /** Paints it in game units. */
  paint: (context: CanvasRenderingContext2D, image: (picture: string) => HTMLImageElement) => void;
}

/** Collages are as big as the screen, so only enough are kept for one to fade into another. */
const COLLAGES_KEPT = 2;

/** A square of a picture that is too big to rasterise whole. Null where there is nothing to see. */
export type Chunk = HTMLCanvasElement | null;

/** Pictures rasterised for the screen: drawing an SVG afresh each frame costs twice as much. */
export interface Sprites {
  /** The picture at `size` times its own, with one bitmap pixel for each device pixel. */
  get: (picture: string, size: number) => HTMLCanvasElement;
  collage: (collage: Collage) => HTMLCanvasElement;
  /** The chunks of one big picture, by place. Only the picture last asked about keeps any. */
  chunksOf: (owner: object) => Map<string, Chunk>;
  /** Sets the device pixels in a game unit. Bitmaps for any other scale are dropped, so none pile up. */
  setScale: (scale: number) => void;
  clear: () => void;
}

export function createSprites(pictures: Pictures): Sprites {
  const bitmaps = new Map<string, Map<number, HTMLCanvasElement>>();
  let collages: { collage: Collage; bitmap: HTMLCanvasElement }[] = [];
  let chunked: { owner: object; chunks: Map<string, Chunk> } | null = null;
  let scale = 1;

  function image(picture: string): HTMLImageElement {
    const loaded = pictures.get(picture);
    if (!loaded) throw new Error(`A picture was drawn before it was loaded: ${picture.slice(0, 80)}`);
    return loaded;
  }

  function rasterise({ width, height, paint }: Collage, size: number): HTMLCanvasElement {
    const bitmap = document.createElement('canvas');
    bitmap.width = Math.ceil(width * size * scale);
    bitmap.height = Math.ceil(height * size * scale);
    const context = context2d(bitmap);
    context.scale(bitmap.width / width, bitmap.height / height);
    paint(context, image);
    return bitmap;
  }

  function alone(picture: string): Collage {
    const { naturalWidth: width, naturalHeight: height } = image(picture);
    return { width, height, paint: (context) => context.drawImage(image(picture), 0, 0, width, height) };
  }

  function clear(): void {
    bitmaps.clear();
    collages = [];
    chunked = null;
  }

  return {
    get(picture, size) {
      let sizes = bitmaps.get(picture);
      if (!sizes) bitmaps.set(picture, (sizes = new Map<number, HTMLCanvasElement>()));
      let bitmap = sizes.get(size);
      if (!bitmap) sizes.set(size, (bitmap = rasterise(alone(picture), size)));
      return bitmap;
    },
    collage(collage) {
      const kept = collages.find((each) => each.collage === collage) ?? {
        collage,
        bitmap: rasterise(collage, 1),
      };
      if (collages[0] !== kept)
        collages = [kept, ...collages.filter((each) => each !== kept)].slice(0, COLLAGES_KEPT);
      return kept.bitmap;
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
