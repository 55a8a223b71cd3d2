import * as v from 'valibot';
import { Count, higherOfEach, type SaveFormat } from '../../../runtime/saves/format.ts';
import { union } from '../../../sim/lists.ts';
import { KINDS } from '../rules/kinds.ts';
import { ANIMALS } from './rules/animals.ts';
import { CROSSES, FLOWERS } from './rules/flowers.ts';
import { COSTUMES, DECORATIONS, GOODS, HATS, PAINTS } from './rules/goods.ts';
import { BEDS, EMPTY_HOME, type Counts, type Home } from './rules/home.ts';

const Whole = v.pipe(v.number(), v.safeInteger());
const Kind = v.picklist(KINDS);
const Flower = v.picklist(FLOWERS);
const Decoration = v.picklist(DECORATIONS);

const HomeSchema = v.object({
  flowers: v.record(Flower, Count),
  goods: v.record(v.picklist(GOODS), Count),
  beds: v.pipe(
    v.array(v.nullable(v.object({ flower: Flower, isWatered: v.boolean(), bud: v.nullable(Count) }))),
    v.length(BEDS),
  ),
  placed: v.array(v.object({ id: Count, decoration: Decoration, x: Whole, y: Whole })),
  look: v.object({
    paint: v.nullable(v.picklist(PAINTS)),
    hat: v.nullable(v.picklist(HATS)),
    costume: v.nullable(v.picklist(COSTUMES)),
  }),
  marked: v.array(Decoration),
  crosses: v.record(v.picklist(CROSSES), v.array(v.tuple([Kind, Kind]))),
  animals: v.array(v.picklist(ANIMALS)),
  surprise: v.object({ day: v.nullable(Whole), isWaiting: v.boolean(), opened: Count }),
  changes: Count,
});

/** She keeps all that either had. What stood only in the other arrangement waits in her basket. */
function merge(stored: Home, other: Home): Home {
  const [kept, added] = stored.changes > other.changes ? [stored, other] : [other, stored];
  const crosses = { ...kept.crosses };
  for (const cross of CROSSES) {
    const pairs = [...(kept.crosses[cross] ?? []), ...(added.crosses[cross] ?? [])];
    if (pairs.length > 0) crosses[cross] = [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
  }
  return {
    ...kept,
    flowers: higherOfEach(kept.flowers, added.flowers),
    goods: higherOfEach(kept.goods, added.goods),
    crosses,
    animals: union(kept.animals, added.animals),
  };
}

function isPossible({ flowers, goods, beds, placed }: Home): boolean {
  const isOwned = <Name extends string>(out: Name[], owned: Counts<Name>) =>
    out.every((name) => out.filter((each) => each === name).length <= (owned[name] ?? 0));
  const planted = beds.flatMap((bed) => bed?.flower ?? []);
  const standing = placed.map(({ decoration }) => decoration);
  const ids = new Set(placed.map(({ id }) => id));
  return isOwned(planted, flowers) && isOwned(standing, goods) && ids.size === placed.length;
}

/** One for each player, whichever way she plays. It outlasts a garden. */
export const HOME: SaveFormat<Home> = {
  name: 'farm-home',
  migrations: [],
  schema: HomeSchema,
  empty: EMPTY_HOME,
  merge,
  isPossible,
};
