import type { Box } from '../../../../sim/box.ts';
import type { Thing } from '../rules/events.ts';
import type { Flower } from '../rules/flowers.ts';
import type { Decoration } from '../rules/goods.ts';
import type { Home, Spot } from '../rules/home.ts';

/** What she has in her hand. */
export type Held =
  /** Empty beds beckon. It hovers over `bed`, and is not drawn in the bed that it is `from`. */
  | { type: 'flower'; flower: Flower; bed: number | null; from: number | null }
  /** It hovers over `spot`. If it stands in the garden already, `id` says which it is. */
  | { type: 'decoration'; decoration: Decoration; spot: Spot; id: number | null };

/** All that the view is told. */
export interface Stage {
  home: Home;
  /** The part of the world that is on screen, from `seenBy`. The view follows it exactly, as buttons over it must. */
  seen: Box;
  held: Held | null;
  /** It has a ring round its foot. */
  chosen: Thing | null;
  /** How many farmers there are. */
  players: number;
}
