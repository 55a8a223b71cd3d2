import type { HomeEvent } from './events.ts';
import { COSTUMES, DECORATIONS, HATS, PAINTS, type Decoration, type Good } from './goods.ts';
import type { Home, Look } from './home.ts';
import { owns } from './owned.ts';

const PARTS: [keyof Look, readonly Good[]][] = [
  ['paint', PAINTS],
  ['hat', HATS],
  ['costume', COSTUMES],
];

export const isDecoration = (good: Good): good is Decoration => DECORATIONS.some((each) => each === good);

/** Where a good is worn. A decoration is not. */
export const partOf = (good: Good) => PARTS.find(([, goods]) => goods.includes(good))?.[0];

export const isWorn = ({ look }: Home, good: Good) => Object.values(look).includes(good);

/** Puts a paint, hat or costume on, or takes it off if it is on. */
export function wear(home: Home, good: Good, events: HomeEvent[]): void {
  const part = partOf(good);
  if (!part || !owns(home, good)) return;
  home.look = { ...home.look, [part]: isWorn(home, good) ? null : good };
  events.push({ type: 'dressed', part, look: home.look });
}
