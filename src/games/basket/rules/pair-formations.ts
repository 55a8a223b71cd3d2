import { lerp } from '../../../sim/math.ts';
import { between } from '../../../sim/random.ts';
import {
  FORMATIONS,
  poison,
  repeat,
  treat,
  WALL_BRICK,
  wayThrough,
  type Conditions,
  type Drop,
  type Formation,
} from './formations.ts';
import { BASKET_HALF_WIDTH, GIANT_HALF_WIDTH, GIANT_WAITS_SECONDS, WALL_RUN_UP_SECONDS } from './tuning.ts';

/** The room that one basket's formation needs. The wide field has two such lanes, and the upright field one. */
const LANE = 480;
/** Any nearer to the middle, a thing would fall on top of its reflection. */
const SEAM = 20;
/** From the middle of a giant treat to the middle of each basket under it. */
const BERTH = GIANT_HALF_WIDTH / 2;

/** Adds the reflection of each drop in a line down the field. */
function reflect(drops: Drop[], middle: number): Drop[] {
  return drops.flatMap((drop) =>
    Math.abs(drop.x - middle) < SEAM ? drop : [drop, { ...drop, x: 2 * middle - drop.x, isReflection: true }],
  );
}

/** One for each basket. In a field of one lane they cross. */
function mirrored(formation: Formation): Formation {
  const draw = (conditions: Conditions) =>
    reflect(formation.draw({ ...conditions, width: LANE }), conditions.width / 2);
  return { ...formation, draw };
}

/** One for each where there are two lanes, and else one to share: these would be a muddle if they crossed. */
function abreast(formation: Formation): Formation {
  function draw(conditions: Conditions): Drop[] {
    const drops = formation.draw({ ...conditions, width: LANE });
    const inLane = drops.filter(({ x }) => x <= LANE - SEAM);
    return conditions.width < 2 * LANE ? drops : reflect(inLane, conditions.width / 2);
  }
  return { ...formation, draw };
}

/** Both step out and in again, to dodge poison where they were. Crossing trails leave little room for strays. */
function outAndIn(conditions: Conditions): Drop[] {
  const middle = conditions.width / 2;
  return reflect(FORMATIONS.weave.draw({ ...conditions, width: middle - SEAM + BASKET_HALF_WIDTH }), middle);
}

/** Two lines that cross in the middle, so that the baskets bump and change sides. */
function cross({ width, boldness, beat, stride }: Conditions): Drop[] {
  const half = Math.round(lerp(4, 7, boldness));
  const step = Math.min(stride * 0.8, (width / 2 - BASKET_HALF_WIDTH) / half);
  const line = repeat(2 * half + 1, (index) => treat(index * beat, width / 2 + (index - half) * step));
  return reflect(line, width / 2);
}

/** Poison from side to side, with a gap for each. Either basket may take either. */
function wall(conditions: Conditions): Drop[] {
  const middle = conditions.width / 2;
  const halfGap = Math.min(lerp(130, 76, conditions.boldness), middle / 2.7);
  const gap = between(conditions.random, halfGap + SEAM, middle - halfGap - 2 * SEAM);
  const pier = middle - gap - halfGap;
  const bricks = Math.ceil(pier / WALL_BRICK);
  const half = [
    ...wayThrough(conditions, gap),
    ...repeat(gap / WALL_BRICK, (index) => poison(WALL_RUN_UP_SECONDS, gap - halfGap - index * WALL_BRICK)),
    ...repeat(bricks + 1, (index) => poison(WALL_RUN_UP_SECONDS, middle - (pier * index) / bricks)),
  ];
  return reflect(half, middle);
}

/** Two lines that close in and leave the baskets side by side, under a giant treat. */
function giant({ random, width, beat, stride }: Conditions): Drop[] {
  const count = 5;
  const step = Math.min(stride * 0.4, (width / 2 - BASKET_HALF_WIDTH - BERTH) / count);
  const margin = BASKET_HALF_WIDTH + BERTH + step * (count - 1);
  const x = between(random, margin, width - margin);
  const at = count * beat + 0.7;
  const line = repeat(count, (index) => treat(index * beat, x - BERTH - (count - 1 - index) * step));
  // More fall for as long as it may wait. They show where to stand, and keep poison from landing meanwhile.
  const more = repeat(GIANT_WAITS_SECONDS / 0.6 - 1, (index) => treat(at + 1 + index * 0.6, x - BERTH));
  return reflect([...line, { at, kind: 'giant', x }, ...more], x);
}

export const PAIR_FORMATIONS: Record<string, Formation> = {
  trail: mirrored(FORMATIONS.trail),
  hops: mirrored(FORMATIONS.hops),
  swoop: mirrored(FORMATIONS.swoop),
  zigzag: mirrored(FORMATIONS.zigzag),
  shower: abreast(FORMATIONS.shower),
  weave: abreast(FORMATIONS.weave),
  gates: abreast(FORMATIONS.gates),
  outAndIn: { from: 0, strays: false, draw: outAndIn },
  cross: { from: 0, strays: true, draw: cross },
  wall: { ...FORMATIONS.wall, draw: wall },
  giant: { from: 15, strays: false, draw: giant },
};
