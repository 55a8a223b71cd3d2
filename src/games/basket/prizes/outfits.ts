import { BUILD, HATS, type Outfit } from '../art/basket/index.ts';
import { outfitsFor } from '../art/together/index.ts';
import type { Land } from '../lands.ts';
import type { BasketState } from '../rules/state.ts';
import type { Staging } from '../view/layers.ts';
import frill from './art/frill.svg';
import { PRIZE_PICTURES } from './art/index.ts';
import type { Dress } from './dress.ts';
import { petLayer } from './pets.ts';
import { prizeIn } from './prizes.ts';
import { KEEPSAKES, type Keepsakes, type Slot } from './save.ts';
import { trailLayer } from './trails.ts';

/** By seat. The second's sits straight, on the point of its handle. */
const HAT_PLACES = [BUILD.hat, { x: 0, y: -72, angle: -0.12 }];
const HAT_WIDTH = 80;

/** Handle, feet and mark are never changed, and the second keeps its frill, so two who dress alike still differ. */
export function dressIn(choices: Keepsakes['choices']): Dress {
  return (own, seat) => {
    const worn = (slot: Slot) => {
      const prize = prizeIn(slot, choices[seat]?.[slot] ?? null);
      return prize && PRIZE_PICTURES[prize.id];
    };
    const [weave, hat] = [worn('weave'), worn('hat')];
    return {
      ...own,
      body: weave ?? own.body,
      frill: weave && seat > 0 ? frill : undefined,
      hat: hat ? { ...BUILD.hat, ...HAT_PLACES[seat], picture: hat, width: HAT_WIDTH } : own.hat,
      pet: worn('pet'),
      trail: worn('trail'),
    };
  };
}

/** What a run's view needs to show the baskets dressed. */
interface Worn extends Required<Pick<Staging, 'outfits' | 'layers'>> {
  pictures: string[];
}

export function wornIn(land: Land, { baskets, field }: BasketState, choices = KEEPSAKES.empty.choices): Worn {
  const dress = dressIn(choices);
  const [first, ...others] = outfitsFor(baskets.length, HATS[land]);
  const outfits: [Outfit, ...Outfit[]] = [dress(first, 0), ...others.map((own) => dress(own, 1))];
  return {
    outfits,
    layers: [trailLayer(), petLayer(field.width)],
    pictures: outfits.flatMap((each) =>
      [each.body, each.frill, each.hat?.picture, each.pet, each.trail].filter((part) => part !== undefined),
    ),
  };
}
