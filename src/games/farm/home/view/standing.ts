import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { inset, overlaps, type Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import type { Figure } from '../living/animals.ts';
import { boxOf } from '../rules/ground.ts';
import { HOUSE, HOUSE_BOX, PARCEL, PARCEL_BOX } from '../rules/layout.ts';
import type { Subject } from './memory.ts';
import type { Moment } from './moment.ts';
import { DECORATION_PROPS, drawGround, drawStanding, HOUSE_PROPS, PARCEL_PROP, type Prop } from './props.ts';

/** How far an answer or a flower may reach outside its box. */
const REACH = 80;

export const isSeen = ({ seen }: Moment, box: Box) => overlaps(seen, inset(box, -REACH));

/** Draws what lies flat of the house, the parcel and the decorations that are in sight, and returns the rest of each. */
export function layOutProps(painter: Painter, moment: Moment): Figure[] {
  const { home, held, time, memory, isMotionReduced } = moment;
  const figures: Figure[] = [];

  function add(prop: Prop, subject: Subject, { x, y }: Point, box: Box): void {
    if (!isSeen(moment, box)) return;
    const pose = {
      x,
      y,
      // Each has a clock of its own, so that a row of pinwheels does not turn as one.
      idleTime: isMotionReduced ? null : time + x * 0.37,
      answered: memory.since(subject, 'answered', time),
      nudged: isMotionReduced ? Infinity : memory.since(subject, 'nudged', time),
    };
    drawGround(painter, prop, pose);
    figures.push({ y, draw: () => drawStanding(painter, prop, pose) });
  }

  add(HOUSE_PROPS[home.look.paint ?? 'plain'], 'house', HOUSE, HOUSE_BOX);
  for (const placed of home.placed) {
    const { id, decoration } = placed;
    if (held?.type !== 'decoration' || held.id !== id)
      add(DECORATION_PROPS[decoration], `decoration ${id}`, placed, boxOf(decoration, placed));
  }
  if (home.surprise.isWaiting || memory.since('parcel', 'answered', time) < PARCEL_PROP.act.seconds)
    add(PARCEL_PROP, 'parcel', PARCEL, PARCEL_BOX);
  return figures;
}
