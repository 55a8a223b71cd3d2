import { nth } from '../../../../../sim/lists.ts';
import { FIRST_FARMER } from '../../../art/farmer/index.ts';
import { SECOND_FARMER } from '../../../art/second-farmer/index.ts';
import type { FarmerArt } from '../../../art/types.ts';
import type { Look } from '../../rules/home.ts';
import { COSTUME_ART } from './costumes/index.ts';
import { HAT_ART } from './hats/index.ts';

export type Outfit = Pick<Look, 'hat' | 'costume'>;

/** From a farmer's feet to where a hat is centred. */
const HAT_LEVEL = 132;

/** A farmer in her outfit, for `drawFarmer`. The second never wears both things, so the two always differ in one. */
export function dressed(seat: number, { hat, costume }: Outfit): FarmerArt {
  const farmer = nth([FIRST_FARMER, SECOND_FARMER], seat);
  const { body, sleeve, leg } = costume ? COSTUME_ART[costume] : farmer.parts;
  const clothed = { ...farmer, parts: { ...farmer.parts, body, sleeve, leg } };
  if (!hat || (seat > 0 && costume)) return clothed;
  const worn = HAT_ART[hat];
  return {
    ...clothed,
    parts: { ...clothed.parts, hat: worn.hat, brim: worn.brim },
    height: HAT_LEVEL + worn.height,
  };
}
