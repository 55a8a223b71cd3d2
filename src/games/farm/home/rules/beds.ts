import { KINDS, type Kind } from '../../rules/kinds.ts';
import type { HomeEvent } from './events.ts';
import { CROSSES, rareOf, RECIPES, type Cross, type Flower, type Pair } from './flowers.ts';
import { BEDS, BEDS_IN_A_ROW, type Home } from './home.ts';
import { plus } from './owned.ts';
import { BUD_SECONDS } from './tuning.ts';

const isBed = (bed: number) => Number.isInteger(bed) && bed >= 0 && bed < BEDS;
const endsRow = (bed: number) => (bed + 1) % BEDS_IN_A_ROW === 0;

/** A rare flower counts as its kind. A cross has none, and crosses no further. */
export const kindOf = (flower: Flower): Kind | undefined =>
  KINDS.find((kind) => kind === flower || rareOf(kind) === flower);

/** How many of a flower are in no bed. */
export function inBasket({ flowers, beds }: Home, flower: Flower): number {
  return (flowers[flower] ?? 0) - beds.filter((bed) => bed?.flower === flower).length;
}

/** What two flowers would make, and the recipe's pair that makes it. */
export function crossOf(a: Flower, b: Flower): { cross: Cross; pair: Pair } | undefined {
  const [first, second] = [kindOf(a), kindOf(b)];
  if (!first || !second || first === second) return undefined;
  return CROSSES.flatMap((cross) => RECIPES[cross].map((pair) => ({ cross, pair }))).find(
    ({ pair }) => pair.includes(first) && pair.includes(second),
  );
}

/** The same, for a bed and the next in its row. */
export function crossAt({ beds }: Home, bed: number) {
  const [left, right] = [beds[bed], beds[bed + 1]];
  return left && right && !endsRow(bed) ? crossOf(left.flower, right.flower) : undefined;
}

/** A flower starts dry in its new bed, and the buds that its old one shared are given up. */
function fill(home: Home, bed: number, flower: Flower | undefined): void {
  home.beds[bed] = flower ? { flower, isWatered: false, bud: null } : null;
  const before = home.beds[bed - 1];
  if (before) before.bud = null;
}

/** Whatever grew there goes back in the basket. */
export function plant(home: Home, flower: Flower, bed: number, events: HomeEvent[]): void {
  if (!isBed(bed) || inBasket(home, flower) < 1) return;
  lift(home, bed, events);
  fill(home, bed, flower);
  events.push({ type: 'planted', bed, flower });
}

export function lift(home: Home, bed: number, events: HomeEvent[]): void {
  const flower = home.beds[bed]?.flower;
  if (!flower) return;
  fill(home, bed, undefined);
  events.push({ type: 'lifted', bed, flower });
}

/** If both beds have a flower, they change places. */
export function replant(home: Home, from: number, bed: number, events: HomeEvent[]): void {
  const [flower, other] = [home.beds[from]?.flower, home.beds[bed]?.flower];
  if (!flower || !isBed(bed) || from === bed) return;
  fill(home, from, other);
  fill(home, bed, flower);
  events.push({ type: 'replanted', from, bed, flower });
  if (other) events.push({ type: 'replanted', from: bed, bed: from, flower: other });
}

export function water(home: Home, bed: number, events: HomeEvent[]): void {
  const watered = home.beds[bed];
  if (!watered) return;
  watered.isWatered = true;
  events.push({ type: 'watered', bed });
  for (const first of [bed - 1, bed]) {
    const [left, right] = [home.beds[first], home.beds[first + 1]];
    if (!left?.isWatered || !right?.isWatered || left.bud !== null || !crossAt(home, first)) continue;
    left.bud = 0;
    events.push({ type: 'budded', bed: first });
  }
}

export const hasBuds = ({ beds }: Home) => beds.some((bed) => bed && bed.bud !== null);

/** One second's growth. A pair that has made its cross needs water to make another. */
export function growBuds(home: Home, events: HomeEvent[]): void {
  for (const [bed, left] of home.beds.entries()) {
    if (!left || left.bud === null) continue;
    left.bud += 1;
    if (left.bud < BUD_SECONDS) continue;
    left.bud = null;
    const [right, made] = [home.beds[bed + 1], crossAt(home, bed)];
    if (!right || !made) continue;
    left.isWatered = right.isWatered = false;
    const { cross, pair } = made;
    const known = home.crosses[cross] ?? [];
    if (!known.some((each) => each.join() === pair.join())) home.crosses[cross] = [...known, pair];
    home.flowers = plus(home.flowers, cross, 1);
    events.push({ type: 'crossed', bed, cross, pair, isNew: known.length === 0 });
  }
}
