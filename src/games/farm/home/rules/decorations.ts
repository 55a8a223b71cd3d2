import type { HomeEvent } from './events.ts';
import type { Decoration } from './goods.ts';
import type { Home, Spot } from './home.ts';
import { MOST_FAVOURITES } from './owned.ts';

/** How many of a decoration she has that are not out. */
export function inStore({ goods, placed }: Home, decoration: Decoration): number {
  return (goods[decoration] ?? 0) - placed.filter((each) => each.decoration === decoration).length;
}

const whole = ({ x, y }: Spot): Spot => ({ x: Math.round(x), y: Math.round(y) });

export function place(home: Home, decoration: Decoration, spot: Spot, events: HomeEvent[]): void {
  if (inStore(home, decoration) < 1) return;
  const id = Math.max(-1, ...home.placed.map((each) => each.id)) + 1;
  const placed = { id, decoration, ...whole(spot) };
  home.placed.push(placed);
  events.push({ type: 'placed', placed });
}

export function move(home: Home, id: number, spot: Spot, events: HomeEvent[]): void {
  const before = home.placed.find((each) => each.id === id);
  if (!before) return;
  const placed = { ...before, ...whole(spot) };
  home.placed = home.placed.map((each) => (each === before ? placed : each));
  events.push({ type: 'moved', placed, from: whole(before) });
}

export function putAway(home: Home, id: number, events: HomeEvent[]): void {
  const placed = home.placed.find((each) => each.id === id);
  if (!placed) return;
  home.placed = home.placed.filter((each) => each !== placed);
  events.push({ type: 'putAway', placed });
}

/** Marks a favourite, or takes its mark off. One too many pushes the oldest out. */
export function mark(home: Home, decoration: Decoration, events: HomeEvent[]): void {
  if (!home.goods[decoration]) return;
  const others = home.marked.filter((each) => each !== decoration);
  const isMarked = others.length === home.marked.length;
  home.marked = isMarked ? [decoration, ...others].slice(0, MOST_FAVOURITES) : others;
  events.push({ type: 'marked', decoration, isMarked });
}
