import { ANIMAL_ART } from './art/animals/index.ts';
import { BLOOMS } from './art/blooms.ts';
import { DECORATION_STILLS, PAINT_STILLS } from './art/stills.ts';
import { WEARABLES } from './art/wardrobe/index.ts';
import type { Animal } from './rules/animals.ts';
import type { Flower } from './rules/flowers.ts';
import type { Good } from './rules/goods.ts';

export const GOOD_STILLS: Record<Good, { name: string; picture: string }> = {
  ...DECORATION_STILLS,
  ...PAINT_STILLS,
  ...WEARABLES,
};

export const nameOfFlower = (flower: Flower) => BLOOMS[flower].name;
export const nameOfGood = (good: Good) => GOOD_STILLS[good].name;
export const nameOfAnimal = (animal: Animal) => ANIMAL_ART[animal].name;
