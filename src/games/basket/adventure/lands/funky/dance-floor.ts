import { ink, PLUM, slab } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { ease } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import beltSign from './art/belt-sign.svg';
import chevron from './art/chevron.svg';
import ice from './art/ice.svg';
import snowflake from './art/snowflake.svg';
import { BEAT } from './beat.ts';
import { WARNING_BEATS, type Patch } from './floor.ts';
import { pulseAt } from './stave.ts';

export const FLOOR_PICTURES = [beltSign, chevron, ice, snowflake];

const FADE_SECONDS = 0.2;
const BELT = { above: 14, below: 26, chevronGap: 48, left: '#2c9cc8', right: '#e0489c' };
const ICE_WIDTH = 96;
const SIGN_GAP = 240;

/** Belts and ice as they are. `run` is how fast a belt looks, as a share of its speed. */
export function drawFloor(
  painter: Painter,
  moment: Moment,
  floor: readonly Patch[],
  seconds: number,
  run: number,
) {
  const { context } = painter;
  for (const patch of floor) {
    const { at, until, speed } = patch;
    const notice = at - WARNING_BEATS * BEAT;
    if (seconds < notice || seconds > until + FADE_SECONDS) continue;
    const presence = ease(seconds, at - FADE_SECONDS, at) * ease(seconds, until + FADE_SECONDS, until);
    if (presence > 0) {
      context.globalAlpha = presence;
      if (speed === 0) drawIce(painter, moment, patch);
      else drawBelt(painter, moment, patch, moment.isMotionReduced ? 0 : (seconds - at) * speed * run);
      context.globalAlpha = 1;
    }
    const warning = ease(seconds, notice, notice + 0.12) * ease(seconds, at + 0.4, at + 0.2);
    if (warning > 0)
      drawWarning(painter, moment, patch, warning, moment.isMotionReduced ? 0 : pulseAt(seconds));
  }
}

/** The middles of as many equal pieces of a patch as are about `width` wide. */
function middlesOf({ left, right }: Patch, width: number): number[] {
  const count = Math.max(Math.round((right - left) / width), 1);
  return Array.from({ length: count }, (_, index) => left + ((index + 0.5) * (right - left)) / count);
}

function drawIce(painter: Painter, { state }: Moment, patch: Patch): void {
  const middles = middlesOf(patch, ICE_WIDTH);
  const scaleX = (patch.right - patch.left) / middles.length / ICE_WIDTH;
  for (const x of middles) painter.sprite(ice, x, state.field.groundY + 6, { scaleX, scaleY: 1 });
}

function drawBelt(painter: Painter, { state }: Moment, { left, right, speed }: Patch, travel: number): void {
  const { context } = painter;
  const { groundY } = state.field;
  const box = { left: left + 3, right: right - 3, top: groundY - BELT.above, bottom: groundY + BELT.below };
  slab(context, box, 20, speed < 0 ? BELT.left : BELT.right);
  ink(context, PLUM, 4);
  const first = left + (((travel % BELT.chevronGap) + BELT.chevronGap) % BELT.chevronGap);
  for (let x = first; x < right; x += BELT.chevronGap) {
    // They turn under at the rollers.
    const shown = ease(Math.min(x - left, right - x), 8, 34);
    if (shown > 0) painter.sprite(chevron, x, groundY + 6, { scaleX: Math.sign(speed) * shown, scaleY: 1 });
  }
}

/** Signs nod on the beats before a change. They show what the floor will do: an arrow would be taken for advice. */
function drawWarning(painter: Painter, { state }: Moment, patch: Patch, size: number, pulse: number): void {
  const way = Math.sign(patch.speed);
  const scaleY = size * (0.9 + pulse * 0.15);
  for (const x of middlesOf(patch, SIGN_GAP)) {
    const y = state.field.rimY - 140;
    painter.sprite(way === 0 ? snowflake : beltSign, x, y, {
      scaleX: (way || 1) * scaleY,
      scaleY,
    });
  }
}
