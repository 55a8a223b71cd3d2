import type { Animal } from './animals.ts';
import type { Cross, Flower, Pair } from './flowers.ts';
import type { Decoration, Good } from './goods.ts';
import type { Look, Placed, Spot } from './home.ts';

/** Whatever can be tapped. */
export type Thing =
  | { type: 'bed'; bed: number }
  | { type: 'decoration'; id: number; decoration: Decoration }
  | { type: 'animal'; animal: Animal }
  | { type: 'house' }
  | { type: 'farmer' };

/** What a day's parcel holds. A shower waters every flower, with an event for each. */
export type Surprise =
  | { type: 'flowers'; flowers: Flower[] }
  | { type: 'good'; good: Good }
  | { type: 'shower' };

/** A bud grows, and its cross opens, between `bed` and the next. The cross goes into her basket. */
export type HomeEvent =
  | { type: 'planted'; bed: number; flower: Flower }
  | { type: 'replanted'; from: number; bed: number; flower: Flower }
  | { type: 'lifted'; bed: number; flower: Flower }
  | { type: 'watered'; bed: number }
  | { type: 'budded'; bed: number }
  | { type: 'crossed'; bed: number; cross: Cross; pair: Pair; isNew: boolean }
  | { type: 'placed'; placed: Placed }
  | { type: 'moved'; placed: Placed; from: Spot }
  | { type: 'putAway'; placed: Placed }
  | { type: 'marked'; decoration: Decoration; isMarked: boolean }
  | { type: 'tapped'; thing: Thing }
  | { type: 'dressed'; part: keyof Look; look: Look }
  | { type: 'bought'; good: Good }
  | { type: 'refunded'; good: Good }
  | { type: 'animalCame'; animal: Animal }
  | { type: 'surpriseOpened'; surprise: Surprise };
