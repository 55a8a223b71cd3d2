import { TILES, type Tile } from '../../rules/room/room.ts';
import { build, type Built } from '../plan/build.ts';
import { symbolAt } from '../plan/layout.ts';
import type { Plan } from '../plan/plan.ts';
import { isGate, isThing, isTrack } from '../plan/symbols.ts';
import { beside, changesBetween, unlessBroken, type Change } from './cells.ts';

// Building the largest room takes most of a frame. Most of a stroke is plain tiles, which need no building.

type Outcome = Pick<Built, 'room' | 'needs'>;

const TILE_BY_SYMBOL: Partial<Record<string, Tile>> = TILES;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

const patched = new WeakMap<Plan, Outcome>();

/** The same room and needs as `build` gives, and sooner if the plan was brushed. */
export const outcomeOf = (plan: Plan): Outcome => patched.get(plan) ?? build(plan);

/** A tile for a tile, neither of them a gate, with no thing or track beside it that could depend on it. */
function isPlain(plan: Plan, change: Change): boolean {
  const around = SIDES.map(([across, down]) => symbolAt(plan, beside(change, across, down)));
  return (
    [change.was, change.symbol].every((symbol) => symbol in TILES && !isGate(symbol)) &&
    !around.some((symbol) => isThing(symbol) || isTrack(symbol))
  );
}

/** As `unlessBroken`, for two plans that differ only in their cells. */
export function brushed(next: Plan, plan: Plan): Plan {
  const changes = changesBetween(plan, next);
  if (changes.length === 0 || !changes.every((change) => isPlain(next, change)))
    return unlessBroken(next, plan);
  const { room, needs } = outcomeOf(plan);
  const tiles = room.tiles.slice();
  for (const { column, row, symbol } of changes)
    tiles[row * room.columns + column] = TILE_BY_SYMBOL[symbol] ?? 'air';
  patched.set(next, { room: { ...room, tiles }, needs });
  return next;
}
