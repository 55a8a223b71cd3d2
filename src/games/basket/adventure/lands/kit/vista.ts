import type { Ambient } from '../../../../../runtime/canvas/ambience.ts';
import type { Creature } from '../../../../../runtime/canvas/life.ts';
import type { Collage } from '../../../../../runtime/canvas/sprites.ts';
import type { FieldShape } from '../../../../../sim/field.ts';
import type { Point } from '../../../../../sim/game.ts';
import { at, BACKDROP_SIZES } from '../../../art/residents.ts';
import { FIELDS } from '../../../rules/field.ts';
import type { Stage } from '../land.ts';

/** A share of the field's width, and a height above the ground as the wide field knows it. */
export type Place = readonly [x: number, up: number];

/** A picture that stands with the middle of its foot at a place. A negative size turns it round. */
type Piece = readonly [picture: string, ...Place, size?: number, alpha?: number];

/** A backdrop, put together from pieces so that it fits both shapes. Lists run from back to front. */
export interface Vista {
  /** From the top down to the horizon. */
  colours: readonly string[];
  sky: readonly Piece[];
  land: readonly Piece[];
  /** The colour of the hour, laid over the land. */
  tint: string;
  /** These are placed by their middles. */
  residents: readonly (readonly [Creature, ...Place, size: number])[];
  /** What moves about in the sky. */
  ambience: readonly (readonly [Omit<Ambient, 'x' | 'y'>, ...Place])[];
}

/** The upright field has smaller scenery, and much more sky to spread it over. */
export const FITS: Record<FieldShape, { size: number; land: number; sky: number }> = {
  wide: { size: 1, land: 1, sky: 1 },
  tall: { size: 0.85, land: 0.85, sky: 1.45 },
};

/** In the field's units. */
export function pointOf(shape: FieldShape, layer: 'land' | 'sky', [x, up]: Place): Point {
  const { width, groundY } = FIELDS[shape];
  return { x: x * width, y: groundY - up * FITS[shape][layer] };
}

function inBackdrop(shape: FieldShape, layer: 'land' | 'sky', place: Place): Point {
  const { x, y } = pointOf(shape, layer, place);
  const { side, top } = FIELDS[shape].margin;
  return { x: x + side, y: y + top };
}

export function collageOf(vista: Vista, shape: FieldShape): Collage {
  const { width, height } = BACKDROP_SIZES[shape];
  const paint: Collage['paint'] = (context, image) => {
    function put(layer: 'land' | 'sky', [picture, across, up, size = 1, alpha = 1]: Piece): void {
      const { x, y } = inBackdrop(shape, layer, [across, up]);
      const { naturalWidth, naturalHeight } = image(picture);
      context.save();
      context.globalAlpha = alpha;
      context.translate(x, y);
      context.scale(size * FITS[shape].size, Math.abs(size) * FITS[shape].size);
      context.drawImage(image(picture), -naturalWidth / 2, -naturalHeight, naturalWidth, naturalHeight);
      context.restore();
    }
    function wash(style: string | CanvasGradient): void {
      context.fillStyle = style;
      context.fillRect(0, 0, width, height);
    }

    // The land comes first, so that it alone takes the tint. The sky is then slid in behind it.
    for (const piece of vista.land) put('land', piece);
    context.globalCompositeOperation = 'source-atop';
    wash(vista.tint);
    context.globalCompositeOperation = 'destination-over';
    for (const piece of [...vista.sky].reverse()) put('sky', piece);
    const sky = context.createLinearGradient(0, 0, 0, inBackdrop(shape, 'land', [0, 110]).y);
    vista.colours.forEach((colour, index, all) => sky.addColorStop(index / (all.length - 1), colour));
    wash(sky);
    context.globalCompositeOperation = 'source-over';
  };
  return { width, height, paint };
}

export function picturesOf({ sky, land, residents, ambience }: Vista): string[] {
  return [
    ...[...sky, ...land].map(([picture]) => picture),
    ...[...residents, ...ambience].flatMap(([{ picture, answer }]) => [picture, answer?.picture ?? picture]),
  ];
}

/** The parts of a stage that a vista gives. */
export function sceneryOf(
  vista: Vista,
  shape: FieldShape,
): Pick<Stage, 'backdrop' | 'residents' | 'ambience'> {
  const habitat = (each: FieldShape) => ({
    ...BACKDROP_SIZES[each],
    creatures: vista.residents.map(([creature, across, up, size]) => {
      const { x, y } = inBackdrop(each, 'land', [across, up]);
      return at(creature, x, y, size * FITS[each].size);
    }),
  });
  const ambience = (each: FieldShape) =>
    vista.ambience.map(([ambient, ...place]) => ({ ...ambient, ...inBackdrop(each, 'sky', place) }));
  return {
    backdrop: collageOf(vista, shape),
    residents: { wide: habitat('wide'), tall: habitat('tall') },
    ambience: { wide: ambience('wide'), tall: ambience('tall') },
  };
}
