import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { doorsIn, tileAt, type Room, type Tile } from '../room/room.ts';
import { TILE } from '../tuning.ts';

// The easiest way through a room for someone whose clouds never fail, worked out from its tiles alone.
// A cell is a tile that feet can be in. Gates and toy blocks do not bar the way, since they can be opened.

const WALLS = new Set<Tile>(['solid', 'mattress', 'beltLeft', 'beltRight']);
const FLOORS = new Set<Tile>([...WALLS, 'shelf', 'biscuit', 'shadow']);

/** What it costs to be in a cell, or near something. */
const COSTS = { ground: 3, air: 4, wall: 2, toyBlock: 8, biscuit: 20, door: 12, thorns: 20, abyss: 20 };
/** A step costs its cell's price this many times. Sinking in an updraft is nearly impossible. */
const STEPS = { straight: 2, slanting: 3, upwind: 20 };
/** This many rows at the bottom of a room are too near a fall. */
const ABYSS_ROWS = 4;
/** Among equal steps the first wins, so a way gains or loses its height early. */
const MOVES = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
] as const;

function priceOf(room: Room, column: number, row: number): number {
  const at = (across: number, down: number) => tileAt(room, column + across, row + down);
  const body = [at(0, 0), at(0, -1)];
  if (body.some((tile) => WALLS.has(tile))) return 0;
  const around = [...body, at(-1, 0), at(1, 0), at(-1, -1), at(1, -1), at(0, -2)];
  const isGround = FLOORS.has(at(0, 1));
  let price = isGround ? COSTS.ground : COSTS.air;
  if (!isGround && around.some((tile) => WALLS.has(tile) || tile === 'biscuit')) price += COSTS.wall;
  if (!isGround && row >= room.rows - ABYSS_ROWS) price += COSTS.abyss;
  if ([...around, at(0, 1), at(0, -3)].includes('thorns')) price += COSTS.thorns;
  if (body.includes('toyBlock') || body.includes('shadow')) price += COSTS.toyBlock;
  if (body.includes('biscuit')) price += COSTS.biscuit;
  return price;
}

/** By cell, with 0 where he does not fit. */
const pricesIn = cached((room: Room) => {
  const prices = room.tiles.map((_, cell) =>
    priceOf(room, cell % room.columns, Math.floor(cell / room.columns)),
  );
  for (const door of doorsIn(room)) prices[cellAt(room, door)] = COSTS.door;
  return prices;
});

function cellAt({ columns, rows }: Room, { x, y }: Point): number {
  return clamp(Math.ceil(y / TILE) - 1, 0, rows - 1) * columns + clamp(Math.floor(x / TILE), 0, columns - 1);
}

/** The cost of one move from a cell, or 0 if it cannot be made. */
function costOf(room: Room, prices: number[], from: number, across: number, down: number): number {
  const { tiles, columns } = room;
  const to = from + down * columns + across;
  const price = prices[to];
  if (!price || !prices[from] || !prices[from + across] || !prices[to - across]) return 0;
  // A shelf lets him up and not down. A biscuit lets him only down, by crumbling.
  if (down > 0 && (tiles[to] === 'shelf' || tiles[to - across] === 'shelf')) return 0;
  const isBiscuit = (cell: number) => tiles[cell] === 'biscuit' || tiles[cell - columns] === 'biscuit';
  if (
    across === 0
      ? down < 0 && isBiscuit(to)
      : isBiscuit(to) || isBiscuit(to - across) || isBiscuit(from + across)
  )
    return 0;
  if (down > 0 && tiles[from] === 'updraft') return price * STEPS.upwind;
  return price * (across !== 0 && down !== 0 ? STEPS.slanting : STEPS.straight);
}

/** Each cell's cost to reach a goal, by Dijkstra's method with a list of cells for each cost. */
function survey(room: Room, goal: number): Float32Array {
  const { columns } = room;
  const prices = pricesIn(room);
  const costs = new Float32Array(prices.length).fill(Infinity);
  const queue = [[goal]];
  costs[goal] = 0;
  for (let cost = 0; cost < queue.length; cost++) {
    for (const cell of queue[cost] ?? []) {
      if (costs[cell] !== cost) continue;
      for (const [across, down] of MOVES) {
        const column = (cell % columns) - across;
        const from = cell - down * columns - across;
        if (column < 0 || column >= columns || (costs[from] ?? 0) <= cost) continue;
        const total = cost + costOf(room, prices, from, across, down);
        if (total === cost || total >= (costs[from] ?? 0)) continue;
        costs[from] = total;
        (queue[total] ??= []).push(from);
      }
    }
  }
  return costs;
}

const surveysOf = cached<Room, Map<number, Float32Array>>(() => new Map());

export interface Way {
  /** Where his feet would be in each cell, from the next one on. It is empty at the goal, and with no way there. */
  steps: Point[];
  /** Of the whole way, however few steps were asked for. */
  cost: number;
}

/** The first steps of the way between two places for feet. */
export function wayBetween(room: Room, from: Point, to: Point, mostSteps: number): Way {
  const { columns } = room;
  const [start, goal] = [cellAt(room, from), cellAt(room, to)];
  const costs = surveysOf(room).get(goal) ?? survey(room, goal);
  surveysOf(room).set(goal, costs);
  const prices = pricesIn(room);
  const cost = costs[start] ?? Infinity;

  function after(cell: number): number {
    for (const [across, down] of MOVES) {
      const [next, column] = [cell + down * columns + across, (cell % columns) + across];
      const step = column >= 0 && column < columns ? costOf(room, prices, cell, across, down) : 0;
      if (step > 0 && (costs[next] ?? Infinity) + step === costs[cell]) return next;
    }
    return goal;
  }

  const steps: Point[] = [];
  if (cost === Infinity) return { steps, cost };
  for (let cell = start; cell !== goal && steps.length < mostSteps;) {
    cell = after(cell);
    steps.push({ x: ((cell % columns) + 0.5) * TILE, y: (Math.floor(cell / columns) + 1) * TILE });
  }
  return { steps, cost };
}
