import { UNSMOOTHED, type Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease } from '../../../../sim/math.ts';
import { BITS } from '../art/effects/index.ts';
import { BED_ART } from '../art/scenery.ts';
import type { Figure } from '../living/animals.ts';
import { drawBloom } from '../living/bloom.ts';
import { bedBox, bedSpot } from '../rules/layout.ts';
import { drawBud } from './crossing.ts';
import type { Moment } from './moment.ts';
import { isSeen } from './standing.ts';

/** Neighbours' petals just touch. */
export const FLOWER_SIZE = 0.76;
/** From a flower's root down to the foot of its box. */
const BOX_FOOT = 33;
const POUR_SECONDS = 0.9;

function drawBed(painter: Painter, moment: Moment, bed: number): void {
  const { home, held, memory, time, isMotionReduced } = moment;
  const planted = held?.type === 'flower' && held.from === bed ? null : home.beds[bed];
  const { x, y } = bedSpot(bed);
  const subject = `bed ${bed}` as const;
  const squash = planted ? 0 : wobble(memory.since(subject, 'nudged', time)) * 0.15;
  const box = BED_ART[planted?.isWatered ? 'watered' : 'dry'];
  painter.sprite(box, x, y + BOX_FOOT, { ...UNSMOOTHED, pivot: 1, scaleY: 1 - squash });
  if (!planted) return;
  drawBloom(painter, planted.flower, {
    x,
    y,
    time,
    isMotionReduced,
    size: FLOWER_SIZE,
    plantedAt: memory.at(subject, 'planted'),
    tappedAt: memory.at(subject, 'answered'),
    wateredAt: memory.at(subject, 'watered'),
  });
}

/** The beds that are in sight, and the buds between them. */
export function bedFigures(moment: Moment): Figure[] {
  return moment.home.beds.flatMap((planted, bed): Figure[] => {
    if (!isSeen(moment, bedBox(bed))) return [];
    const { y } = bedSpot(bed);
    const figure: Figure = { y, draw: (painter) => drawBed(painter, moment, bed) };
    if (typeof planted?.bud !== 'number') return [figure];
    return [figure, { y: y + 1, draw: (painter) => drawBud(painter, moment, bed) }];
  });
}

/** A can tips over each flower that has just been watered, unless the parcel's shower did it. */
export function drawCans(painter: Painter, { home, memory, time }: Moment): void {
  for (const bed of home.beds.keys()) {
    const since = memory.since(`bed ${bed}`, 'watered', time);
    if (since >= POUR_SECONDS || since === memory.since('parcel', 'answered', time)) continue;
    const { x, y } = bedSpot(bed);
    const shown = ease(since, -0.04, 0.1) * ease(since, POUR_SECONDS, POUR_SECONDS - 0.2);
    painter.sprite(BITS.can, x - 30, y - 146, { size: 1.2, angle: 0.7 * shown, alpha: shown });
  }
}
