import type { FieldShape } from '../rules/field.ts';

/** How a piece of scenery moves about its place. Distances are in field units, angles in degrees. */
export type Motion =
  /** Crosses the whole backdrop once a period and comes round again, rising and dipping by `bob`. */
  | { kind: 'drift'; direction: 1 | -1; bob: number }
  /** Loops in a figure of eight. With `x: 0` it only bobs. */
  | { kind: 'wander'; x: number; y: number }
  /** Rocks about the middle of its top or bottom edge, which is then its place. */
  | { kind: 'sway'; pivot: 'top' | 'bottom'; angle: number }
  /** Fades between `dimmest` and full opacity. */
  | { kind: 'glow'; dimmest: number }
  /** Floats up by `height` (down if negative), fading in and out. */
  | { kind: 'rise'; height: number };

/** One living thing in the scenery. */
export interface Ambient {
  picture: string;
  /** Its centre, in the backdrop's own coordinates. */
  x: number;
  y: number;
  motion: Motion;
  /** Seconds for one cycle of the motion. */
  period: number;
  /** Where in the cycle it starts, from 0 to 1. */
  phase?: number;
  scale?: number;
  /** Wing beats a second. */
  flap?: number;
}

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
