import type { FieldShape } from '../../../sim/field.ts';
import type { Land } from '../lands.ts';
import type { RoundName } from '../rules/modes.ts';
import { FACES, HATS } from './basket/index.ts';
import { EFFECTS } from './effects/index.ts';
import { LAND_ART } from './index.ts';
import { PICNIC_PICTURES } from './picnic/index.ts';
import { GIANTS, outfitsFor, PAIR_PICTURES } from './together/index.ts';
import type { Scenery } from './types.ts';

/** Every picture that a run draws. */
export function picturesFor(
  land: Land,
  { ambience, confetti, guests }: Scenery,
  shape: FieldShape,
  round: RoundName = 'endless',
  seats = 1,
): string[] {
  const { backdrop, residents, things } = LAND_ART[land];
  return [
    backdrop[shape],
    ...[...residents[shape].creatures, ...ambience[shape]].flatMap(({ picture, answer }) => [
      picture,
      answer?.picture ?? picture,
    ]),
    ...Object.values(things).flatMap(({ pictures }) => pictures),
    ...confetti,
    ...outfitsFor(seats, HATS[land]).flatMap(({ handle, body, foot, hat, mark }) =>
      [handle, body, foot, hat?.picture ?? [], mark?.picture ?? []].flat(),
    ),
    ...Object.values(FACES).flatMap(({ eyes, mouth }) => [eyes, mouth]),
    ...Object.values(EFFECTS),
    ...(seats > 1 ? [GIANTS[land].picture, PICNIC_PICTURES.hand, ...Object.values(PAIR_PICTURES)] : []),
    ...(round === 'picnic'
      ? [...Object.values(PICNIC_PICTURES), ...guests.map(({ picture }) => picture)]
      : []),
  ];
}
