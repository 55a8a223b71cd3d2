import type { Ambient } from '../../../runtime/canvas/ambience.ts';
import type { FieldShape } from '../../../sim/field.ts';

export interface ThingArt {
  /** For the instructions: what these things are, such as "Candy corn and pumpkins". */
  name: string;
  pictures: readonly [string, ...string[]];
}

/** Everything that makes one land look like itself. Pictures are SVG addresses, sized in field units. */
export interface LandArt {
  /** Each is its field plus that field's margins. */
  backdrop: Record<FieldShape, string>;
  ambience: Record<FieldShape, readonly Ambient[]>;
  things: { treat: ThingArt; poison: ThingArt; power: ThingArt };
  /** Small pieces that burst from a catch. */
  confetti: readonly [string, ...string[]];
}
