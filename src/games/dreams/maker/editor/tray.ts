import { pieceFor } from './palette.ts';
import type { Piece } from './piece.ts';

/** The pieces that are to hand, on a wide screen and on a narrow one. */
export type Trays = Record<'wide' | 'narrow', readonly Piece[]>;

const FIRST = ['#', '*', 't', 'M', 'b', '=', 'f', 'x', 'B'].flatMap((symbol) => pieceFor(symbol) ?? []);

export const FIRST_TRAYS: Trays = { wide: FIRST, narrow: FIRST.slice(0, 5) };

/**
 * A child finds a piece by its place, so none ever moves. A new one takes the place of whichever has lain idle
 * longest, but never the ground's. `used` has the latest last.
 */
export function withPiece(trays: Trays, piece: Piece, used: readonly Piece[]): Trays {
  function put(tray: readonly Piece[]): readonly Piece[] {
    if (tray.includes(piece)) return tray;
    const idlest = tray.slice(1).reduce((a, b) => (used.indexOf(b) <= used.indexOf(a) ? b : a));
    return tray.map((each) => (each === idlest ? piece : each));
  }
  return { wide: put(trays.wide), narrow: put(trays.narrow) };
}
