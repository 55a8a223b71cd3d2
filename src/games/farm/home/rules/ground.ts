// Where decorations may stand, and where the animals settle.
import { boxOn, distance, encloses, overlaps, type Box } from '../../../../sim/box.ts';
import { clamp } from '../../../../sim/math.ts';
import { ANIMALS, LIKES, type Animal } from './animals.ts';
import { kindOf } from './beds.ts';
import type { Decoration } from './goods.ts';
import type { Home, Placed, Spot } from './home.ts';
import { bedSpot, LAWN, PARCEL_BOX, TAKEN } from './layout.ts';
import { SIZES } from './sizes.ts';

/** The ground that it covers. */
export function footprintOf(decoration: Decoration, spot: Spot): Box {
  return boxOn(spot, SIZES[decoration].width, SIZES[decoration].depth);
}

/** All of its picture. */
export function boxOf(decoration: Decoration, spot: Spot): Box {
  return boxOn(spot, SIZES[decoration].width, SIZES[decoration].height);
}

/** Leave the one that is being moved out of `others`. */
export function canStand(decoration: Decoration, spot: Spot, others: readonly Placed[]): boolean {
  const footprint = footprintOf(decoration, spot);
  return (
    encloses(LAWN, footprint) &&
    !TAKEN.some((taken) => overlaps(taken, footprint)) &&
    !others.some((other) => overlaps(footprintOf(other.decoration, other), footprint))
  );
}

const SEARCH_STEP = 16;

/** The nearest place to `wanted` where it can stand, or null if the lawn is full. */
export function roomNear(decoration: Decoration, wanted: Spot, others: readonly Placed[]): Spot | null {
  const exact = { x: Math.round(wanted.x), y: Math.round(wanted.y) };
  if (canStand(decoration, exact, others)) return exact;
  let best: Spot | null = null;
  for (let y = LAWN.bottom; y > LAWN.top; y -= SEARCH_STEP) {
    for (let x = LAWN.left; x < LAWN.right; x += SEARCH_STEP) {
      const spot = { x, y };
      const isNearer = !best || distance(spot, wanted) < distance(best, wanted);
      if (isNearer && canStand(decoration, spot, others)) best = spot;
    }
  }
  return best;
}

/**
 * Each animal's own place, and where it sits from the foot of the decoration that it likes, while that is out.
 * One that likes only flowers keeps to its own line, before or behind the beds, and moves along it to be by them.
 */
const HAUNTS: Record<Animal, { own: Spot; beside?: Spot }> = {
  ladybird: { own: { x: 600, y: 1005 } },
  frog: { own: { x: 480, y: 1130 }, beside: { x: -165, y: 0 } },
  mouse: { own: { x: 400, y: 1130 }, beside: { x: -80, y: 0 } },
  tortoise: { own: { x: 690, y: 650 }, beside: { x: -104, y: 10 } },
  goldfinch: { own: { x: 1000, y: 1120 }, beside: { x: -4, y: 70 } },
  squirrel: { own: { x: 270, y: 550 }, beside: { x: -84, y: 10 } },
  fox: { own: { x: 1620, y: 920 }, beside: { x: 108, y: 14 } },
  hummingbird: { own: { x: 1205, y: 655 } },
  owl: { own: { x: 500, y: 472 }, beside: { x: -70, y: 6 } },
  deer: { own: { x: 1380, y: 580 }, beside: { x: 158, y: 40 } },
};

type Garden = Pick<Home, 'beds' | 'placed'>;

const ANIMAL_SIZE = 84;
const SIDESTEPS = [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2];
const likesOnlyFlowers = (animal: Animal) => LIKES[animal].decorations.length === 0;

/** As near to its flower as leaves it clear of the other animals and the decorations. */
function spotByFlowers(garden: Garden, animal: Animal): Spot {
  const { own } = HAUNTS[animal];
  const bed = garden.beds.findIndex(
    (each) => each && LIKES[animal].flowers.includes(kindOf(each.flower) ?? each.flower),
  );
  if (bed < 0) return own;
  const others = [
    ...ANIMALS.filter((other) => !likesOnlyFlowers(other)).map((other) => animalBox(garden, other)),
    ...garden.placed.map((placed) => boxOf(placed.decoration, placed)),
  ];
  const spots = SIDESTEPS.map((step) => ({ x: bedSpot(bed).x + step * ANIMAL_SIZE, y: own.y }));
  const isFree = (spot: Spot) =>
    ![...others, PARCEL_BOX].some((box) => overlaps(box, boxOn(spot, ANIMAL_SIZE, ANIMAL_SIZE)));
  return spots.find(isFree) ?? own;
}

/** Where its feet are. */
export function animalSpot(garden: Garden, animal: Animal): Spot {
  if (likesOnlyFlowers(animal)) return spotByFlowers(garden, animal);
  const { own, beside } = HAUNTS[animal];
  const liked = garden.placed.find(({ decoration }) => LIKES[animal].decorations.includes(decoration));
  if (!liked || !beside) return own;
  return { x: clamp(liked.x + beside.x, LAWN.left + 40, LAWN.right - 40), y: liked.y + beside.y };
}

/** For a finger. */
export function animalBox(garden: Garden, animal: Animal): Box {
  return boxOn(animalSpot(garden, animal), ANIMAL_SIZE, ANIMAL_SIZE);
}
