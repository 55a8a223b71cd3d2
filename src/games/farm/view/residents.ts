import type { Life } from '../../../runtime/canvas/life.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { FIELD_SIZES, type FieldShape } from '../../../sim/field.ts';
import { DRAWN_HEIGHT } from '../art/garden/residents/index.ts';
import { LIFE } from '../art/garden/residents/life.ts';
import { residentsIn } from '../art/garden/residents/tints.ts';
import type { LightArt } from '../art/types.ts';

/** The cat, the swing and the rest, in the garden's light. */
export function drawResidents(
  plain: Painter,
  life: Life,
  shape: FieldShape,
  { tint }: LightArt,
  alpha: number,
): void {
  const { margin } = FIELD_SIZES[shape];
  const pictures = residentsIn(tint);
  const painter: Painter = {
    ...plain,
    sprite: (picture, x, y, pose) => plain.sprite(pictures.get(picture) ?? picture, x, y, pose),
  };
  for (const creature of LIFE[shape].creatures) {
    const { name, x, y, height } = creature;
    const pivot = name === 'swing' ? 0 : 1;
    const pose = { size: height / DRAWN_HEIGHT, pivot, alpha, isUnsmoothed: true };
    life.draw(painter, creature, x - margin.side, y - margin.top + (pivot - 0.5) * height, pose);
  }
}
