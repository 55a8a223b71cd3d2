import { distance } from '../../../sim/box.ts';
import type { HomeWords } from '../words/home.ts';
import type { Home, Spot } from './rules/home.ts';
import { HOUSE, LAWN } from './rules/layout.ts';

const PARTS = [
  ['backLeft', 'back', 'backRight'],
  ['left', 'middle', 'right'],
  ['frontLeft', 'front', 'frontRight'],
] as const;
const NEAR = 190;

const thirdOf = (at: number, from: number, to: number) =>
  Math.min(Math.floor((3 * (at - from)) / (to - from)), 2);

/** A place on the lawn in words: its part of the garden, and the nearest thing but the one with this `id`. */
export function whereIs(spot: Spot, { placed }: Home, id: number | null, t: HomeWords): string {
  const row = PARTS[thirdOf(spot.y, LAWN.top, LAWN.bottom)] ?? PARTS[0];
  const part = t(`home.lawn.parts.${row[thirdOf(spot.x, LAWN.left, LAWN.right)] ?? row[0]}`);
  const others = placed.filter((each) => each.id !== id);
  const [nearest] = [
    { ...HOUSE, name: 'home.things.house' as const },
    ...others.map((each) => ({ ...each, name: `home.goods.${each.decoration}` as const })),
  ]
    .filter((each) => distance(each, spot) < NEAR)
    .sort((a, b) => distance(a, spot) - distance(b, spot));
  return nearest ? t('home.lawn.near', { part, thing: t(nearest.name) }) : part;
}
