import type { Box } from '../../sim/box.ts';
import type { Point } from '../../sim/game.ts';
import type { Size } from './bitmap.ts';
import type { Drawing } from './cutout.ts';
import type { Collage } from './sprites.ts';

export type { Size };

/** Maps game units to device pixels: `pixel = unit * scale + (x, y)`. */
export interface Projection {
  scale: number;
  x: number;
  y: number;
  /** Flattens sprites, shapes and murals to a share of their height, about a height in units. */
  squash?: { share: number; about: number };
}

export interface Pose {
  /** A size that stays the same from frame to frame, and gets a sharp bitmap of its own. */
  size?: number;
  /** For squashing and growing: these stretch the bitmap. */
  scaleX?: number;
  scaleY?: number;
  /** Radians, clockwise. */
  angle?: number;
  alpha?: number;
  /** The height in the picture that is placed and turned about: 0 is its top, 1 its bottom. */
  pivot?: number;
  /**
   * Takes the nearest pixel where it would blend four, at a quarter of the cost. It suits big pictures that
   * neither turn nor stretch, and soft ones such as glows, which have no edge to turn jagged.
   */
  isUnsmoothed?: boolean;
}

export const UNSMOOTHED: Pose = { isUnsmoothed: true };

export type Repeat = 'once' | 'across' | 'down' | 'both';

/** A picture of any size that seldom changes, such as a room's ground. Areas are in game units. */
export interface Mural {
  /** A box that holds whatever it would paint in an area, or null if that is nothing. */
  extentIn: (area: Box) => Box | null;
  /** Must paint a spot the same way whichever area it is asked for, or the joins will show. */
  paint: (painter: Painter, area: Box) => void;
}

/** How a group of pictures is made see-through. */
export interface Haze {
  /** A colour with some transparency, which is laid over them. */
  tint: string;
  alpha: number;
}

/** Draws in game units. */
export interface Painter {
  context: CanvasRenderingContext2D;
  /** Starts a frame. */
  aim: (projection: Projection) => void;
  /** Draws a picture with its centre at a point. */
  sprite: (picture: string, x: number, y: number, pose?: Pose) => void;
  /** As `sprite`, for shapes that cost more to stroke than to copy. A drawing is known by its identity. */
  stamp: (drawing: Drawing, x: number, y: number, pose?: Pose) => void;
  /** Draws outlined words, centred on a point. */
  text: (words: string, x: number, y: number, size: number, colour: string, alpha?: number) => void;
  /**
   * Starts the picture with a backdrop whose top left corner is at a point, and clips the frame to it.
   * With `alpha` below 1, it fades in over the one just drawn.
   */
  backdrop: (picture: string | Collage, x: number, y: number, alpha?: number) => void;
  /** The nearest point that lies on a whole device pixel. */
  snap: (x: number, y: number) => Point;
  /**
   * Copies a picture on whole pixels, repeating it to the canvas's edges. The point is a top left corner.
   * Nothing is drawn below `foot`.
   */
  wallpaper: (picture: string, x: number, y: number, repeat: Repeat, foot?: number) => void;
  /** Rasterises a little more of a collage that is needed soon, so that no one frame pays for all of it. */
  prepare: (collage: Collage) => void;
  /** Flattens what `draw` paints in an area before fading it, so that no part shows through another. */
  hazy: (area: Box, haze: Haze, draw: (painter: Painter) => void) => void;
  /** Releases every bitmap, for a change of scene. */
  forget: () => void;
  /** Draws part of an endless picture from cached chunks. */
  mural: (mural: Mural, area: Box) => void;
  /** Says that part of a mural has changed. It is painted again when next drawn, or `soon`: a little in each frame. */
  retouch: (mural: Mural, area: Box, when: 'now' | 'soon') => void;
}
