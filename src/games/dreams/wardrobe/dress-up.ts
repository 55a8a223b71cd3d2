import { loadPictures } from '../../../runtime/canvas/pictures.ts';
import { sheepAt, type Sheep } from '../art/characters/sheep.ts';
import { GARMENTS, KEEPSAKES, type Garment } from '../art/wardrobe/index.ts';
import type { Dressed } from './dressing.ts';
import { prizeIn, SLOTS } from './prizes.ts';
import type { Outfit } from './save.ts';

export function sheepIn(outfit: Outfit, seat: number): Sheep {
  const sheep = sheepAt(seat);
  const garments = SLOTS.map((slot): Garment => {
    const prize = prizeIn(slot, outfit[slot]);
    return prize ? { ...GARMENTS[prize.id], ...KEEPSAKES[seat]?.[slot] } : {};
  });
  return { ...sheep, parts: Object.assign({}, sheep.parts, ...garments) };
}

/** Dresses each seat's sheep, and loads what it wears. */
export async function dressUp(outfits: readonly Outfit[]): Promise<Dressed> {
  const sheep = outfits.map(sheepIn);
  return { sheep, pictures: await loadPictures(sheep.flatMap(({ parts }) => Object.values(parts))) };
}
