import { UNSMOOTHED, type Painter, type Pose } from '../../../runtime/canvas/painter.ts';
import type { Point } from '../../../sim/game.ts';
import { FLOWER_ART, FLOWER_FACES } from '../art/flowers/index.ts';
import { EFFECTS } from '../art/index.ts';
import type { Plant } from '../rules/state.ts';

export type Mood = keyof typeof FLOWER_FACES;

/** What decides a plant's size. */
export type Growth = Pick<Plant, 'kind' | 'stage'>;

const THIRSTY_NOD = 0.5;
const STANDING: Pose = { pivot: 1 };

/** Draws a plant rooted at the origin, and leaves the context for the caller to restore. */
export function drawPlant(
  painter: Painter,
  { kind, stage, water, isRare }: Omit<Plant, 'made'>,
  mood: Mood,
  lean: number,
): void {
  const art = FLOWER_ART[kind];
  const isThirsty = water === 0;
  const health = isThirsty ? 'thirsty' : 'watered';
  // A young plant swells until it is ready for its next drink.
  const growth = 1.15 - water * 0.35;
  const { context } = painter;

  if (stage === 'sapling') {
    painter.sprite(art.sapling[health], 0, 0, { size: 1.15, scaleX: growth / 1.15, angle: lean, pivot: 1 });
  } else if (stage === 'seed') {
    context.rotate(isThirsty ? 0.3 : lean);
    context.scale(growth, growth);
    painter.sprite(art.seed, 0, 0, { size: 1.2, pivot: 1 });
    painter.sprite(FLOWER_FACES[isThirsty ? 'thirsty' : 'asleep'], 0, -18, { size: 0.66 });
  } else {
    const neck = art.neck[health];
    if (isRare) painter.sprite(EFFECTS.halo, neck.x, neck.y, UNSMOOTHED);
    painter.sprite(art.stem[health], 0, 0, STANDING);
    // Only the head sways, because a turned picture costs several times as much as an upright one.
    context.translate(neck.x + lean * 30, neck.y);
    context.rotate((isThirsty ? THIRSTY_NOD : 0) + lean * 2.5);
    painter.sprite(art.head[isRare ? 'rare' : 'usual'], 0, 0);
    painter.sprite(FLOWER_FACES[mood], art.face.x, art.face.y, art.face);
  }
}

/** How far above its plot a plant reaches. */
export function heightOf(plant: Growth | null | undefined): number {
  if (plant?.stage === 'flower') return 36 - FLOWER_ART[plant.kind].neck.watered.y;
  return plant?.stage === 'sapling' ? 66 : 40;
}

/** The tip of a thirsty plant's bubble, from its root. */
export function bubbleOf(plant: Growth): Point {
  // Beside a tall flower rather than over it, where it could be taken for the plot behind.
  return plant.stage === 'flower' ? { x: -48, y: -34 } : { x: -16, y: 6 - heightOf(plant) };
}

/** Where a visitor sits, from the plant's root. */
export function perchOf(plant: Growth | null | undefined): Point {
  return { x: 34, y: -heightOf(plant) };
}
