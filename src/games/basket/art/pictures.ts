import type { FieldShape } from '../../../sim/field.ts';
import type { Land } from '../lands.ts';
import { BASKET_PARTS, FACES, HATS } from './basket/index.ts';
import { EFFECTS } from './effects/index.ts';
import { LAND_ART } from './index.ts';
import type { Scenery } from './types.ts';

/** Every picture that a run draws. */
export function picturesFor(land: Land, { ambience, confetti }: Scenery, shape: FieldShape): string[] {
  const { backdrop, things } = LAND_ART[land];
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
