import { addressOf, DRAWINGS } from './index.ts';
import { ANSWERING } from './life.ts';

/** Red, green and blue, from `#rgb` or `#rrggbb`. */
function channelsOf(colour: string): number[] {
  const digits = colour.length === 4 ? colour.replaceAll(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

/** Multiplies every colour in a drawing, as the canvas does to the garden behind it. */
export function tinted(drawing: string, tint: string): string {
  const shares = channelsOf(tint);
  return drawing.replaceAll(/(href="|url\()?#(?:[\da-f]{3}){1,2}\b/g, (colour, isReference) => {
    if (isReference) return colour;
    const levels = channelsOf(colour).map((level, index) => Math.round((level * (shares[index] ?? 0)) / 255));
    return `rgb(${levels.join(',')})`;
  });
}

const byTint = new Map<string, Map<string, string>>();

/** Each resident's picture in one light, by its plain picture. */
export function residentsIn(tint: string): ReadonlyMap<string, string> {
  const kept = byTint.get(tint);
  if (kept) return kept;
  const drawings = Object.values({ ...DRAWINGS, ...ANSWERING });
  const pictures = new Map(drawings.map((drawing) => [addressOf(drawing), addressOf(tinted(drawing, tint))]));
  byTint.set(tint, pictures);
  return pictures;
}
