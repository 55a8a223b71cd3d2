import { DECORATIONS, PAINTS, type Decoration, type Paint } from '../rules/goods.ts';
import { HOUSE_SIZE } from '../rules/layout.ts';
import { SIZES } from '../rules/sizes.ts';
import { DECORATION_ART } from './decorations/index.ts';
import house from './house.svg';
import { PAINT_ART } from './paints.ts';
import parcel from './parcel.svg';

/** A thing at rest, in one picture that stands on the middle of its bottom edge. */
export interface Still {
  picture: string;
  /** In the garden's units, which need not be the picture's own. */
  width: number;
  height: number;
}

export const DECORATION_STILLS = Object.fromEntries(
  DECORATIONS.map((decoration): [Decoration, Still] => {
    const { width, height } = SIZES[decoration];
    return [decoration, { picture: DECORATION_ART[decoration], width, height }];
  }),
) as Record<Decoration, Still>;

export const PLAIN_HOUSE: Still = { picture: house, ...HOUSE_SIZE };

export const PAINT_STILLS = Object.fromEntries(
  PAINTS.map((paint): [Paint, Still] => [paint, { ...PAINT_ART[paint], ...HOUSE_SIZE }]),
) as Record<Paint, Still>;

export const PARCEL_STILL: Still = { picture: parcel, width: 88, height: 88 };
