import { distance } from '../../../sim/box.ts';
import { nameOfGood } from './names.ts';
import type { Home, Spot } from './rules/home.ts';
import { HOUSE, LAWN } from './rules/layout.ts';

const PARTS = [
  ['back left', 'back middle', 'back right'],
  ['left', 'middle', 'right'],
  ['front left', 'front middle', 'front right'],
];
const NEAR = 190;

const thirdOf = (at: number, from: number, to: number) =>
  Math.min(Math.floor((3 * (at - from)) / (to - from)), 2);

/** A place on the lawn in words: its part of the garden, and the nearest thing but the one with this `id`. */
export function whereIs(spot: Spot, { placed }: Home, id: number | null): string {
  const part = PARTS[thirdOf(spot.y, LAWN.top, LAWN.bottom)]?.[thirdOf(spot.x, LAWN.left, LAWN.right)] ?? '';
  const others = placed.filter((each) => each.id !== id);
  const [nearest] = [
    { ...HOUSE, name: 'House' },
    ...others.map((each) => ({ ...each, name: nameOfGood(each.decoration) })),
  ]
    .filter((each) => distance(each, spot) < NEAR)
    .sort((a, b) => distance(a, spot) - distance(b, spot));
  return nearest ? `${part}, near ${nearest.name}` : part;
}
