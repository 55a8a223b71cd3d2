// What her presses mean: tapping a thing, taking it in hand, and putting it down.
import type { Point } from '../../../sim/game.ts';
import { bedFor } from './rules/advice.ts';
import type { Thing } from './rules/events.ts';
import type { Flower } from './rules/flowers.ts';
import type { Decoration } from './rules/goods.ts';
import { roomNear } from './rules/ground.ts';
import type { Home, Spot } from './rules/home.ts';
import { SIZES } from './rules/sizes.ts';
import type { Held } from './view/stage.ts';
import type { Visit } from './visit.ts';

export type HeldDecoration = Extract<Held, { type: 'decoration' }>;

export function roomFor(
  home: Home,
  { decoration, id }: Pick<HeldDecoration, 'decoration' | 'id'>,
  wanted: Spot,
) {
  return roomNear(
    decoration,
    wanted,
    home.placed.filter((each) => each.id !== id),
  );
}

/** A finger points at the lower part of a thing, a little above its foot. */
export function footUnder({ x, y }: Point, decoration: Decoration): Spot {
  return { x, y: y + Math.min(SIZES[decoration].height / 2, 50) };
}

export function takeFlower({ store }: Visit, home: Home, flower: Flower): void {
  store.setState({
    held: { type: 'flower', flower, from: null, bed: bedFor(home, flower) ?? 0 },
    chosen: null,
  });
}

export function takeDecoration({ store }: Visit, home: Home, decoration: Decoration): void {
  const { usual } = SIZES[decoration];
  const spot = roomFor(home, { decoration, id: null }, usual) ?? usual;
  store.setState({ held: { type: 'decoration', decoration, id: null, spot }, chosen: null });
}

/** How a thing would be held, if it is one that can be. */
export function heldAs(home: Home, thing: Thing | null): Held | null {
  if (thing?.type === 'bed') {
    const flower = home.beds[thing.bed]?.flower;
    return flower ? { type: 'flower', flower, from: thing.bed, bed: thing.bed } : null;
  }
  if (thing?.type !== 'decoration') return null;
  const placed = home.placed.find(({ id, decoration }) => id === thing.id && decoration === thing.decoration);
  return placed ? { ...thing, spot: { x: placed.x, y: placed.y } } : null;
}

/** Puts it down where it hovers. */
export function putDown({ store, send }: Visit, held: Held): void {
  let chosen: Thing | null = null;
  if (held.type === 'decoration') {
    const { decoration, id, spot } = held;
    const [event] = send(id === null ? { type: 'place', decoration, spot } : { type: 'move', id, spot });
    if (event && 'placed' in event) chosen = { type: 'decoration', decoration, id: event.placed.id };
  } else if (held.bed !== null) {
    const { flower, from, bed } = held;
    send(from === null ? { type: 'plant', flower, bed } : { type: 'replant', from, bed });
    chosen = { type: 'bed', bed };
  }
  store.setState({ held: null, chosen });
}

export function putInBasket({ store, send }: Visit, held: Held): void {
  if (held.type === 'flower' && held.from !== null) send({ type: 'lift', bed: held.from });
  if (held.type === 'decoration' && held.id !== null) send({ type: 'putAway', id: held.id });
  store.setState({ held: null, chosen: null });
}
