import type { Creature } from '../../../runtime/canvas/life.ts';
import type { Repeat } from '../../../runtime/canvas/painter.ts';

/** A spot in the view: `at` gives shares of its width and height, and `x` and `y` add units to those. */
export interface Spot {
  picture: string;
  at: readonly [number, number];
  x?: number;
  y?: number;
}

interface Moving extends Spot {
  /** The share of the camera's movement that it follows: 0 is the sky and 1 the ground. */
  depth: number;
  /** Units a second, across and down. */
  drift?: readonly [number, number];
}

/** A picture that joins on to itself, placed by its top left corner. */
export interface Strip extends Moving {
  repeat: Repeat;
  /** Units from one copy to the next, for something too tall to be an ornament and too thin to be repeated whole. */
  spacing?: number;
  /** From this far down it is opaque to the foot of the view, so nothing behind need be drawn there. */
  opaqueFrom?: number;
}

/**
 * Something small, placed by its middle, that comes round again `every` so many units across or down.
 * With an `answer` and a `height`, it is also a creature.
 */
export interface Ornament extends Moving, Partial<Omit<Creature, 'picture'>> {
  every: readonly [number, number];
  size?: number;
  isMirrored?: boolean;
  /** Units up and down. */
  bob?: number;
  /** Radians: how it leans, and how far it turns in a second. */
  angle?: number;
  spin?: number;
  /** Radians to each side, for something that hangs from its `pivot`, which is as a pose's. */
  swing?: number;
  pivot?: number;
}

/** A place in a layer, which comes round again `every` so many units across. */
export interface Light extends Omit<Moving, 'picture'> {
  every: number;
  radius: number;
}

export interface Backdrop {
  /** Evenly spaced from top to bottom. */
  sky: readonly string[];
  isStarry: boolean;
  /** Flattened into the sky, placed by their middles. */
  landmarks: readonly Spot[];
  /** From far to near. */
  layers: readonly (Strip | Ornament)[];
  /** What shines on through the dark. */
  lights?: readonly Light[];
  mote: { picture: string; rise: number };
  /** A room that is climbed slides its layers down without end; in others they only settle a little. */
  isClimbed?: boolean;
}

/** Pictures that the ground is dressed with. */
export interface Trimmings {
  /** Fills it, unless it is built of pillows or books. */
  texture?: string;
  /** These stand on it, and hang from it. */
  sprigs: readonly string[];
  pendant: string;
}

export interface Scenery {
  backdrop: Backdrop;
  trimmings: Trimmings;
}
