import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../sim/game.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { BITS } from '../art/effects/index.ts';
import { drawBloom } from '../living/bloom.ts';
import type { Cross } from '../rules/flowers.ts';
import { BED_WIDTH, bedSpot } from '../rules/layout.ts';
import { BUD_SECONDS } from '../rules/tuning.ts';
import type { Moment } from './moment.ts';

const POLLEN_GRAINS = 4;
/** A new flower is held up for all to see, and then flies to her basket. */
const SHOWN_SECONDS = 2.2;
export const BIRTH_SECONDS = 2.9;

export interface Birth {
  bed: number;
  cross: Cross;
  at: number;
}

/** Between a bed and the next. */
export function budSpot(bed: number): Point {
  const { x, y } = bedSpot(bed);
  return { x: x + BED_WIDTH / 2, y: y + 10 };
}

/** The bud swells, and trembles at the last, while a bee carries pollen between its parents. */
export function drawBud(
  painter: Painter,
  { home, memory, time, isMotionReduced }: Moment,
  bed: number,
): void {
  const { x, y } = budSpot(bed);
  const growth = (home.beds[bed]?.bud ?? 0) / BUD_SECONDS;
  const clock = isMotionReduced ? 0 : time + bed;
  const sprouted = ease(memory.since(`bed ${bed}`, 'budded', time), -0.05, 0.5);
  const scaleX = lerp(0.7, 1.1, growth) * sprouted;
  const angle = Math.sin(clock * 16) * 0.12 * ease(growth, 0.7, 1);
  painter.sprite(BITS.halo, x, y - 40 * scaleX, { size: 0.55, scaleX });
  painter.sprite(BITS.bud, x, y, { size: 1.2, pivot: 1, scaleX, angle });

  const flightAt = (seconds: number) => ({
    x: x + Math.sin(seconds * 1.7) * 46,
    y: y - 116 - Math.cos(seconds * 3.4) * 12,
  });
  for (let grain = POLLEN_GRAINS; grain > 0; grain--) {
    const place = flightAt(clock - grain * 0.17);
    painter.sprite(BITS.pollen, place.x, place.y + grain * 3, { alpha: sprouted * (1.1 - grain * 0.18) });
  }
  const bee = flightAt(clock);
  painter.sprite(BITS.bee, bee.x, bee.y, {
    scaleX: Math.cos(clock * 1.7) < 0 ? -sprouted : sprouted,
    scaleY: sprouted,
  });
}

export function drawBirth(painter: Painter, { seen, time, isMotionReduced }: Moment, birth: Birth): void {
  const { context } = painter;
  const since = Math.max(time - birth.at, 0);
  const from = budSpot(birth.bed);
  const risen = isMotionReduced ? 1 : ease(since, -0.1, 0.5);
  const gone = ease(since, SHOWN_SECONDS, BIRTH_SECONDS);
  const flown = isMotionReduced ? 0 : gone;
  const scale = risen * (1 - gone * 0.9);
  context.save();
  context.translate(
    lerp(from.x, (seen.left + seen.right) / 2, flown),
    lerp(from.y - 50 * risen, seen.bottom, flown),
  );
  context.scale(scale, scale);
  painter.sprite(BITS.halo, 0, -110, { size: 2 });
  drawBloom(painter, birth.cross, {
    x: 0,
    y: 0,
    time,
    isMotionReduced,
    size: 1.25,
    tappedAt: birth.at + 0.4,
  });
  context.restore();
}
