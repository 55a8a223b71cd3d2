import type { FieldShape } from '../../../sim/field.ts';
import { nth } from '../../../sim/lists.ts';
import type { Land } from '../lands.ts';
import type { Thing } from '../rules/state.ts';
import { animal } from './animal/index.ts';
import { BASKET_PARTS, FACES, HATS } from './basket/index.ts';
import { EFFECTS } from './effects/index.ts';
import { funky } from './funky/index.ts';
import type { LandArt } from './types.ts';
import { unicorn } from './unicorn/index.ts';
import { witch } from './witch/index.ts';

export const LAND_ART: Record<Land, LandArt> = { unicorn, animal, funky, witch };

/** Every picture that a run draws. */
export function picturesFor(land: Land, shape: FieldShape): string[] {
  const { backdrop, ambience, things, confetti } = LAND_ART[land];
  return [
    backdrop[shape],
    ...ambience[shape].map(({ picture }) => picture),
    ...Object.values(things).flatMap(({ pictures }) => pictures),
    ...confetti,
    ...Object.values(BASKET_PARTS),
    ...Object.values(FACES).flatMap(({ eyes, mouth }) => [eyes, mouth]),
    ...Object.values(EFFECTS),
    HATS[land],
  ];
}

export function pictureOf(art: LandArt, { kind, id }: Thing): string {
  return nth(art.things[kind].pictures, id);
}
