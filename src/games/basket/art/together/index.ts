import heart from '../../../../shell/art/heart.svg';
import { outfitWith, type Outfit } from '../../art/basket/index.ts';
import type { Land } from '../../lands.ts';
import balloon from '../picnic/balloon.svg';
import badgeCircle from './badge-circle.svg';
import badgeTriangle from './badge-triangle.svg';
import body from './body.svg';
import bow from './bow.svg';
import foot from './foot.svg';
import giantAnimal from './giant-animal.svg';
import giantFunky from './giant-funky.svg';
import giantUnicorn from './giant-unicorn.svg';
import giantWitch from './giant-witch.svg';
import handle from './handle.svg';
import placeTaken from './place-taken.svg';
import place from './place.svg';
import plaster from './plaster.svg';
import sixty from './sixty.svg';

export const PAIR_PICTURES = { balloon, heart, place, placeTaken, plaster, sixty };

export const GIANTS: Record<Land, { picture: string }> = {
  unicorn: { picture: giantUnicorn },
  animal: { picture: giantAnimal },
  funky: { picture: giantFunky },
  witch: { picture: giantWitch },
};

/** Coral and round, with a pointed handle, and a bow where the first has its hat. */
const SECOND: Outfit = {
  body,
  handle,
  foot,
  hat: { picture: bow, width: 88, x: 0, y: -66, angle: -0.12 },
  mark: { picture: badgeTriangle, x: 49, y: 25, angle: 0.2 },
};

/** By seat. A basket that is alone needs no mark. */
export function outfitsFor(seats: number, hat?: string): [Outfit, ...Outfit[]] {
  const first = outfitWith(hat);
  if (seats === 1) return [first];
  return [{ ...first, mark: { picture: badgeCircle, x: -49, y: 26, angle: 0 } }, SECOND];
}
