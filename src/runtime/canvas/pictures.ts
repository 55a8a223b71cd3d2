import { Mishap } from '../mishap.ts';

/** Decoded pictures by address. */
export type Pictures = ReadonlyMap<string, HTMLImageElement>;

const loading = new Map<string, Promise<[string, HTMLImageElement]>>();

/** Loads each picture once for the page, so calling this early makes a later call instant. */
export async function loadPictures(addresses: readonly string[]): Promise<Pictures> {
  const entries = addresses.map((address) => {
    const entry = loading.get(address) ?? load(address);
    loading.set(address, entry);
    return entry;
  });
  return new Map(await Promise.all(entries));
}

/**
 * Lets go of the pictures that no run holds. Chromium keeps a document for each decoded SVG, and visits them all after
 * every task, so three hundred left from another game would cost this one a millisecond a frame.
 */
export function forgetPictures(): void {
  loading.clear();
}

export function isAskedFor(address: string): boolean {
  return loading.has(address);
}

async function load(address: string): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  image.src = address;
  try {
    await image.decode();
  } catch (cause) {
    loading.delete(address);
    throw new Mishap('picture', `A picture could not be decoded: ${address.slice(0, 80)}`, { cause });
  }
  return [address, image];
}

export function context2d(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Mishap('canvas', 'The canvas gave no 2D context.');
  return context;
}
