import type { Drawing } from '../../../../runtime/canvas/cutout.ts';
import { ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import { phaseOf } from '../../rules/boss/manners.ts';
import { RING_RADIUS, wearOf } from '../../rules/boss/ring.ts';
import { RING_FORMS_SECONDS } from '../../rules/boss/scenes.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import type { Bearing } from './bearing.ts';
import { strokeRing } from './mask.ts';

// Her ring of glass, drawn about the middle of her mask.

const GLASS = { base: '#8fdcff', shade: '#5aa2e0', light: '#f0fbff', width: 13 };
/** Radians between one piece and the next. */
const GAP = 0.33;
const FALL_SECONDS = 0.9;
const FLY_IN = { seconds: 0.35, stagger: 0.5, from: 220 };

/** Pieces go from the bottom, where the blows land, by turns to the left and the right. */
function angleOf(piece: number, count: number): number {
  const side = piece % 2 === 0 ? 1 : -1;
  return FULL_CIRCLE * (0.25 + (side * (Math.floor(piece / 2) + 0.5)) / count);
}

/** One piece of so many, about its own middle, with outward to the right. */
function glassOf(count: number): Drawing {
  const half = (FULL_CIRCLE / count - GAP) / 2;
  const width = 2 * (RING_RADIUS * (1 - Math.cos(half)) + GLASS.width);
  const height = 2 * (RING_RADIUS * Math.sin(half) + GLASS.width);
  function paint(context: CanvasRenderingContext2D): void {
    context.translate(width / 2 - RING_RADIUS, height / 2);
    context.beginPath();
    context.arc(0, 0, RING_RADIUS, -half, half);
    ink(context, PLUM, GLASS.width + 6);
    ink(context, GLASS.shade, GLASS.width);
    context.beginPath();
    context.arc(0, 0, RING_RADIUS + 2, -half, half);
    ink(context, GLASS.base, GLASS.width - 4);
    ink(context, GLASS.light, 2.5);
  }
  return { width, height, paint };
}

const glassByCount: Record<number, Drawing> = {};

function drawPiece(painter: Painter, count: number): void {
  painter.stamp((glassByCount[count] ??= glassOf(count)), 0, 0);
  painter.sprite(LUNAFUR.gem, 0, 0, { angle: FULL_CIRCLE / 4 });
}

interface Shift {
  out?: number;
  down?: number;
  turn?: number;
  alpha?: number;
}

function placePiece(painter: Painter, piece: number, count: number, shift: Shift): void {
  const { out = 0, down = 0, turn = 0, alpha = 1 } = shift;
  if (alpha <= 0) return;
  const { context } = painter;
  const angle = angleOf(piece, count);
  context.save();
  context.globalAlpha *= alpha;
  context.translate((RING_RADIUS + out) * Math.cos(angle), (RING_RADIUS + out) * Math.sin(angle) + down);
  context.rotate(angle + turn);
  drawPiece(painter, count);
  context.restore();
}

/** The piece that went last is flung off if it was hit, and only drops if it wore out. */
function drawLostPiece(
  painter: Painter,
  { since, isMotionReduced }: Moment,
  piece: number,
  count: number,
): void {
  const seconds = Math.min(since('pieceKnocked'), since('pieceFell'));
  const force = since('pieceKnocked') === seconds ? 1 : 0.1;
  const flown = isMotionReduced ? 0 : seconds;
  placePiece(painter, piece, count, {
    out: 110 * force * flown,
    down: 620 * flown * (flown - 0.1 * force),
    turn: (2 + 8 * force) * flown,
    alpha: ease(seconds, FALL_SECONDS, FALL_SECONDS * 0.6),
  });
}

/** Seconds since the pieces began to fly in. */
function sinceFormed({ since }: Moment, { mask }: Boss, seconds: number): number {
  return mask === 'waking' ? seconds - RING_FORMS_SECONDS : since('ringMended');
}

export function drawRing(painter: Painter, moment: Moment, boss: Boss, { seconds, drift }: Bearing): void {
  const { state, since, isMotionReduced } = moment;
  const { mask } = boss;
  if (mask === 'entering' || mask === 'reeling') return;
  const count = phaseOf(state).pieces;
  const lost = Math.min(state.progress.pieces, count);
  const formed = sinceFormed(moment, boss, seconds);
  const burst = mask === 'open' ? ease(seconds, 0, 0.35) : 0;
  const ripple = ease(since('maskClanged'), 0, 0.5);
  const knock = isMotionReduced ? 0 : wobble(Math.min(since('pieceKnocked'), since('maskClanged')));

  painter.sprite(LUNAFUR.ward, 0, 0, {
    scaleX: 1 + 0.5 * burst + 0.08 * knock,
    alpha: ease(formed, 0, FLY_IN.stagger) - burst,
    isUnsmoothed: burst === 0 && knock === 0,
  });
  for (let piece = lost; piece < count; piece++) {
    const due = (FLY_IN.stagger * (count - 1 - piece)) / count;
    const arrived = ease(formed, due, due + FLY_IN.seconds);
    const away = isMotionReduced ? 0 : 1 - arrived;
    // The next to go works loose.
    const loose = piece === lost ? ease(wearOf(state, boss), 0.5, 1) : 0;
    placePiece(painter, piece, count, {
      out: FLY_IN.from * away + 14 * knock + 6 * loose,
      turn: 2 * away + loose * (0.14 + 0.07 * Math.sin(drift * 14)),
      alpha: arrived,
    });
  }
  if (lost > 0) drawLostPiece(painter, moment, lost - 1, count);
  if (ripple < 1)
    for (const radius of [40, 68, RING_RADIUS])
      strokeRing(painter, radius + 50 * ripple, 7, GLASS.light, 1 - ripple);
}
