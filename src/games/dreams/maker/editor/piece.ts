import type { Effect } from '../../../../runtime/audio/effect.ts';
import type { MakerIds } from '../../words/maker.ts';

/** How many tiles a thing's picture reaches from its own. It can be picked up by any of them. */
export interface Body {
  left?: number;
  right?: number;
  up?: number;
}

/** One picture of the palette. */
export interface Piece {
  symbol: string;
  name: MakerIds<'pieces'>;
  picture: string;
  /** What it lands with. */
  sound: Effect;
  /** A thing that a stroke leaves a trail of, as it does of tiles. */
  isStrewn?: boolean;
  /** A thing that settles on the ground, if it is put down near some. */
  stands?: boolean;
  body?: Body;
  /** Its picture has so much blank around it that a button shows it larger. */
  isPadded?: boolean;
}

export interface Group {
  name: MakerIds<'groups'>;
  pieces: readonly [Piece, ...Piece[]];
}

/** What a finger does: paint a piece, rub out, or slide the room about. */
export type Tool = Piece | 'rubber' | 'hand';
