// What she has chosen, and what she is carrying.
import { PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxOn, type Box } from '../../../../sim/box.ts';
import { FULL_CIRCLE } from '../../../../sim/math.ts';
import { BITS } from '../art/effects/index.ts';
import { drawBloom } from '../living/bloom.ts';
import { footprintOf } from '../rules/ground.ts';
import { BED_WIDTH, bedSpot } from '../rules/layout.ts';
import { FLOWER_SIZE } from './beds.ts';
import type { Moment } from './moment.ts';
import { DECORATION_PROPS, drawGround, drawStanding } from './props.ts';

function drawRing({ context }: Painter, { left, top, right, bottom }: Box): void {
  context.beginPath();
  context.ellipse(
    (left + right) / 2,
    (top + bottom) / 2,
    (right - left) / 2 + 10,
    (bottom - top) / 2 + 9,
    0,
    0,
    FULL_CIRCLE,
  );
  context.fillStyle = '#ffffff66';
  context.fill();
  for (const [colour, width] of [
    [PLUM, 7],
    ['#fff6b0', 3.5],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}

function groundOfBed(bed: number): Box {
  const { x, y } = bedSpot(bed);
  return boxOn({ x, y: y + 36 }, BED_WIDTH - 4, 30);
}

function ringedGround({ home, held, chosen }: Moment): Box | undefined {
  if (held?.type === 'decoration') return footprintOf(held.decoration, held.spot);
  if (held) return held.bed === null ? undefined : groundOfBed(held.bed);
  if (chosen?.type === 'bed') return groundOfBed(chosen.bed);
  const placed = chosen?.type === 'decoration' ? home.placed.find(({ id }) => id === chosen.id) : undefined;
  return placed && footprintOf(placed.decoration, placed);
}

/** On the grass, under everything. */
export function drawChoice(painter: Painter, moment: Moment): void {
  const ground = ringedGround(moment);
  if (ground) drawRing(painter, ground);
}

/** Over everything. */
export function drawHeld(painter: Painter, { home, held, time, isMotionReduced }: Moment): void {
  if (!held) return;
  const bob = isMotionReduced ? 0 : Math.sin(time * 4) * 4;
  if (held.type === 'decoration') {
    const prop = DECORATION_PROPS[held.decoration];
    const pose = {
      x: held.spot.x,
      y: held.spot.y - 14 + bob,
      idleTime: null,
      answered: Infinity,
      nudged: Infinity,
    };
    drawGround(painter, prop, pose);
    drawStanding(painter, prop, pose);
    return;
  }
  for (const [bed, planted] of home.beds.entries()) {
    const { x, y } = bedSpot(bed);
    if (!planted && bed !== held.bed) painter.sprite(BITS.arrow, x, y - 34 + bob);
  }
  if (held.bed === null) return;
  const { x, y } = bedSpot(held.bed);
  drawBloom(painter, held.flower, { x, y: y - 24 + bob, time, isMotionReduced, size: FLOWER_SIZE });
}
