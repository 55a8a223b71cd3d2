export interface Size {
  width: number;
  height: number;
}

export function createBitmap(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** Gives a canvas's memory back now. Safari counts it until it is collected, and then refuses new ones. */
export function release(bitmap: HTMLCanvasElement | null | undefined): void {
  if (bitmap) bitmap.width = bitmap.height = 0;
}
