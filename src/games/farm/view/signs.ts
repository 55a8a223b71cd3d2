import { dial, GOLD, ink, PLUM } from '../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { ICONS } from '../art/icons/index.ts';
import { EFFECTS } from '../art/index.ts';
import type { Farmer } from '../rules/state.ts';
import { DIG_SECONDS, VISITOR_FLIGHT_SECONDS, VISITOR_STAY_SECONDS } from '../rules/tuning.ts';
import { creatureOf } from '../rules/weather.ts';
import { placeOf } from './layout.ts';
import type { Moment } from './moment.ts';
import { perchOf } from './plant.ts';

/** It flutters in, sits on its flower, and flutters off if nobody comes. */
export function drawVisitor(painter: Painter, { state, shape, time, isMotionReduced }: Moment): void {
  const { visitor, plots } = state.garden;
  if (!visitor) return;

  const seconds = visitor.ticks * TICK_SECONDS;
  const arriving = Math.max(1 - seconds / VISITOR_FLIGHT_SECONDS, 0);
  const leaving = Math.max((seconds - VISITOR_STAY_SECONDS) / VISITOR_FLIGHT_SECONDS, 0);
  const away = Math.max(arriving, leaving);
  const root = placeOf(shape, visitor.plot).plot;
  const perch = perchOf(plots[visitor.plot]);
  const x = root.x + perch.x + Math.sin(away * 7) * 50 * away;
  const y = root.y + perch.y - away * away * 260;
  const alpha = (1 - away) * 3;
  const seen = isMotionReduced ? 0 : time;

  painter.sprite(EFFECTS.halo, x, y, { size: 0.7, angle: seen * 0.6, alpha: 1 - away });
  painter.sprite(ICONS[creatureOf(state)], x, y, {
    size: 1.3,
    scaleX: 0.85 + 0.15 * Math.cos(seen * 12),
    scaleY: 1,
    angle: 0.2,
    alpha,
  });
}

/** A ring that fills while Dig is held. */
export function drawDigging(painter: Painter, { shape }: Moment, { digTicks, goal }: Farmer): void {
  if (digTicks === 0) return;
  const { context } = painter;
  const { x, y } = placeOf(shape, goal).plot;

  dial(context, x, y - 10, 30);
  context.fillStyle = PLUM;
  context.fill();
  dial(context, x, y - 10, 24, (digTicks * TICK_SECONDS) / DIG_SECONDS);
  ink(context, GOLD, 6);
  painter.sprite(ICONS.trowel, x, y - 10, { size: 0.7 });
}
