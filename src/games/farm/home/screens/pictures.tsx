import { ANIMAL_ART } from '../art/animals/index.ts';
import { DECORATION_STILLS, PAINT_STILLS } from '../art/stills.ts';
import { WEARABLES } from '../art/wardrobe/index.ts';
import { Bloom } from '../living/Bloom.tsx';
import type { Animal } from '../rules/animals.ts';
import type { Flower } from '../rules/flowers.ts';
import type { Good } from '../rules/goods.ts';

const GOOD_STILLS: Record<Good, { picture: string }> = {
  ...DECORATION_STILLS,
  ...PAINT_STILLS,
  ...WEARABLES,
};

export const FlowerPicture = ({ flower }: { flower: Flower }) => <Bloom flower={flower} isHead />;
export const GoodPicture = ({ good }: { good: Good }) => <img src={GOOD_STILLS[good].picture} alt="" />;
export const AnimalPicture = ({ animal }: { animal: Animal }) => (
  <img src={ANIMAL_ART[animal].picture} alt="" />
);
