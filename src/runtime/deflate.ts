import { deflateSync, inflateSync, strFromU8, strToU8, type DeflateOptions } from 'fflate';

/** Deflated, in base64. */
export function deflated(bytes: Uint8Array, options: DeflateOptions = {}): string {
  return btoa(strFromU8(deflateSync(bytes, options), true));
}

/** Null if it is damaged. Whatever is past `mostBytes` is thrown away as it comes, so nothing can fill the memory. */
export function inflated(base64: string, mostBytes: number): Uint8Array | null {
  try {
    return inflateSync(strToU8(atob(base64), true), { out: new Uint8Array(mostBytes) });
  } catch {
    return null;
  }
}
