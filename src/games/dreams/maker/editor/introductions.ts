import { MIMES } from './mimes.ts';
import type { Remark } from './needs.ts';
import type { Piece } from './piece.ts';

const isMimed = (name: string): name is keyof typeof MIMES => name in MIMES;

/** What the workshop shows and says of a piece as it comes out of the toy box. For some, a picture and a name will do. */
export function introductionOf({ picture, name }: Piece): Remark {
  if (!isMimed(name)) return { picture, message: `maker.pieces.${name}` };
  return { picture, mime: MIMES[name], message: `maker.introductions.${name}` };
}
