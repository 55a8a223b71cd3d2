import type { Ambient } from '../../../runtime/canvas/ambience.ts';
import type { Creature } from '../../../runtime/canvas/life.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Residents } from './residents.ts';

interface ThingArt {
  pictures: readonly [string, ...string[]];
}

/**
 * What the menu and the instructions show of a land. A server renders those, so this is in the game's first
 * download. Pictures are SVG addresses, sized in field units.
 */
export interface LandArt {
  /** Each is its field plus that field's margins. */
  backdrop: Record<FieldShape, string>;
  residents: Residents;
  things: { treat: ThingArt; poison: ThingArt; power: ThingArt };
  /** Pictures by name, for things that have a `look`. */
  looks?: Record<string, { picture: string }>;
}

/** What only a run shows of a land. */
export interface Scenery {
  ambience: Record<FieldShape, readonly Ambient[]>;
  /** Who comes to a picnic, from left to right. */
  guests: readonly [Creature, ...Creature[]];
  /** Small pieces that burst from a catch. */
  confetti: readonly [string, ...string[]];
}
