import { context2d, type Pictures } from './pictures.ts';

/** Pictures rasterised for the screen: drawing an SVG afresh each frame costs twice as much. */
export interface Sprites {
  /** The picture at `size` times its own, with one bitmap pixel for each device pixel. */
  get: (picture: string, size: number) => HTMLCanvasElement;
  /** Sets the device pixels in a game unit. Bitmaps for any other scale are dropped, so none pile up. */
  setScale: (scale: number) => void;
  clear: () => void;
}

export function createSprites(pictures: Pictures): Sprites {
  const bitmaps = new Map<string, Map<number, HTMLCanvasElement>>();
  let scale = 1;

  function rasterise(picture: string, size: number): HTMLCanvasElement {
    const image = pictures.get(picture);
    if (!image) throw new Error(`A picture was drawn before it was loaded: ${picture.slice(0, 80)}`);
    const bitmap = document.createElement('canvas');
    bitmap.width = Math.ceil(image.naturalWidth * size * scale);
    bitmap.height = Math.ceil(image.naturalHeight * size * scale);
    context2d(bitmap).drawImage(image, 0, 0, bitmap.width, bitmap.height);
    return bitmap;
  }

  return {
    get(picture, size) {
      let sizes = bitmaps.get(picture);
      if (!sizes) bitmaps.set(picture, (sizes = new Map<number, HTMLCanvasElement>()));
      let bitmap = sizes.get(size);
      if (!bitmap) sizes.set(size, (bitmap = rasterise(picture, size)));
      return bitmap;
    },
    setScale(next) {
      if (next !== scale) bitmaps.clear();
      scale = next;
    },
    clear: () => bitmaps.clear(),
  };
}
