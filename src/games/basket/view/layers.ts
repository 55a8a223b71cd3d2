import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Collage } from '../../../runtime/canvas/sprites.ts';
import type { Outfit } from '../art/basket/index.ts';
import type { LandArt } from '../art/types.ts';
import type { Thing } from '../rules/state.ts';
import type { Character } from './character.ts';
import type { Look } from './looks.ts';
import type { Moment } from './moment.ts';

type Draw = (painter: Painter, moment: Moment) => void;

/** Something more in the picture, such as a pet, a ghost or a land's weather. From back to front: */
export interface Layer {
  /** Among the scenery, which no hit shakes. */
  far?: Draw;
  /** Behind the baskets and all that falls. */
  behind?: Draw;
  /** In front of both, and behind the signs of what has happened. */
  before?: Draw;
  /** Called after each tick. */
  update?: (characters: readonly Character[], now: number) => void;
}

/** How a run differs from the plain picture of its land. */
export interface Staging<Falling extends Thing = Thing> {
  art?: LandArt;
  backdrop?: string | Collage;
  look?: Look;
  /** By seat. */
  outfits?: readonly [Outfit, ...Outfit[]];
  layers?: readonly Layer[];
  drawThing?: (painter: Painter, moment: Moment, thing: Falling) => void;
  drawShadow?: (painter: Painter, moment: Moment, thing: Falling) => void;
  /** Where the guiding hand sends a basket, if not to the next treat. */
  guideTo?: (seat: number) => number | undefined;
}
