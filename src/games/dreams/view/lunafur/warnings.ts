import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Box } from '../../../../sim/box.ts';
import { ease, lerp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import { PAW } from '../../rules/boss/attacks.ts';
import type { Boss, Warning } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';

// Angry moonlight fills exactly the zone that will be hit, and darts in it fly the way that the blow will.

/** Each light with the size that it was drawn at, from which it is stretched to its zone. */
const SHAFT = { picture: LUNAFUR.shaft, width: 110, height: 260 };
const TRAIL = { picture: LUNAFUR.trail, width: 40, height: 340 };
const SLASH = { picture: LUNAFUR.slash, width: 260, height: 84 };
/** Close enough that a phone always shows several. */
const DART_SPACING = 100;
const DARTS_PER_SECOND = 1.5;
/** A dart grows out of nothing, and shrinks away, over this many units. */
const DART_FADE = 50;

export const isSideways = ({ attack }: Warning): boolean => attack === 'sweep' || attack === 'clap';

/** The light is mirrored if `right` is the lesser. */
function drawLight(painter: Painter, light: typeof SHAFT, { left, top, right, bottom }: Box): void {
  painter.sprite(light.picture, (left + right) / 2, (top + bottom) / 2, {
    scaleX: (right - left) / light.width,
    scaleY: (bottom - top) / light.height,
    isUnsmoothed: true,
  });
}

const growthAt = (along: number, length: number) => Math.min(along, length - along, DART_FADE) / DART_FADE;

/** For a paw or a star that will come down. */
function drawFall(painter: Painter, zone: Box, isStar: boolean, slide: number): void {
  const x = (zone.left + zone.right) / 2;
  const length = zone.bottom - zone.top - (isStar ? 0 : PAW.height);
  const size = isStar ? 0.6 : 1;
  drawLight(painter, isStar ? TRAIL : SHAFT, zone);
  for (let along = slide; along < length; along += DART_SPACING)
    painter.sprite(LUNAFUR.dart, x, zone.top + along, { size, scaleX: growthAt(along, length) });
}

/** For a paw that will rush along the zone, from one x to another. */
function drawRush(painter: Painter, { top, bottom }: Box, from: number, to: number, slide: number): void {
  const length = Math.abs(to - from);
  const way = Math.sign(to - from);
  drawLight(painter, SLASH, { left: from, top, right: to, bottom });
  for (let along = slide; along < length; along += DART_SPACING) {
    const x = from + way * along;
    const growth = growthAt(along, length);
    painter.sprite(LUNAFUR.dart, x, (top + bottom) / 2, { angle: (-way * FULL_CIRCLE) / 4, scaleX: growth });
    painter.sprite(LUNAFUR.crest, x, top, { scaleX: way * growth, scaleY: growth });
    painter.sprite(LUNAFUR.crest, x, bottom, { scaleX: way * growth, scaleY: -growth });
  }
}

/** The paw's shadow gathers where it will land. */
function drawShadow(painter: Painter, { since }: Moment, { left, right, bottom }: Box): void {
  const scaleX = ((right - left) / PAW.width) * lerp(0.5, 0.92, ease(since('pawWarned'), 1, 2));
  painter.sprite(LUNAFUR.print, (left + right) / 2, bottom - 14, { scaleX, pivot: 1 });
}

export function drawWarnings(painter: Painter, moment: Moment, { warnings, paws }: Boss): void {
  const slide = DART_SPACING * (moment.isMotionReduced ? 0.5 : (moment.time * DARTS_PER_SECOND) % 1);
  for (const zone of warnings) {
    const { attack, left, right } = zone;
    if (attack === 'sweep') {
      const [from, to] = paws[0].pose === 'resting' ? [right, left] : [left, right];
      drawRush(painter, zone, from, to, slide);
    } else if (attack === 'clap') {
      for (const from of [left, right]) drawRush(painter, zone, from, (left + right) / 2, slide);
    } else if (attack === 'starfall') {
      // Once they are falling, the lanes dim so that the stars themselves stand out.
      painter.context.globalAlpha = moment.since('shotFired') < moment.since('pawWarned') ? 0.4 : 1;
      drawFall(painter, zone, true, slide);
      painter.context.globalAlpha = 1;
    } else {
      drawFall(painter, zone, false, slide);
      drawShadow(painter, moment, zone);
    }
  }
}
