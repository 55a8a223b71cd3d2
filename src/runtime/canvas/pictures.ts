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

async function load(address: string): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  image.src = address;
  try {
    await image.decode();
  } catch (cause) {
    loading.delete(address);
    throw new Error('A picture could not be loaded.', { cause });
  }
  return [address, image];
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser would not give the game a canvas to draw on.');
  return context;
}
