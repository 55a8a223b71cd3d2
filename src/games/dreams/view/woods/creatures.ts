import { ink, line } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { clamp } from '../../../../sim/math.ts';
import { woodsArt } from '../../art/things/woods-art.ts';
import { markersNear } from '../../rules/room/nearby.ts';
import type { Marker } from '../../rules/room/room.ts';
import { nearestTo } from '../../rules/together/partners.ts';
import { flightOf, mothsIn } from '../../rules/woods/moths.ts';
import { MOTH } from '../../rules/woods/tuning.ts';
import { hashAt } from '../hash.ts';
import { isNear, type Moment } from '../moment.ts';
import { isInView } from '../puppet.ts';
import { boing, sway } from '../things/motion.ts';
import { strengthWith } from './lamps.ts';

const FIREFLIES = 14;
const LANTERN_Y = 26;

export function drawOwls(painter: Painter, moment: Moment): void {
  const { state, view, time } = moment;
  for (const owl of markersNear(state.level.room, view)) {
    if (owl.kind !== 'owl' || !isInView(moment, owl)) continue;
    const watched = nearestTo(state, owl);
    const look = (gap: number) => clamp(gap / 50, -2.5, 2.5);
    painter.sprite(woodsArt().owl, owl.x, owl.y - 4);
    painter.sprite(
      woodsArt().owlEyes,
      owl.x + look(watched.x - owl.x),
      owl.y - 12 + look(watched.y - owl.y),
      {
        scaleY: (time + owl.x) % 4 > 3.85 ? 0.2 : 1,
      },
    );
  }
}

export function drawMoths(painter: Painter, moment: Moment): void {
  const { level } = moment.state;
  mothsIn(level.room).forEach((moth, index) => {
    if (moth.to) drawTrack(painter, moment, moth);
    const flight = flightOf(level, moth, index, moment.levelTicks);
    if (!isInView(moment, flight)) return;
    const art = woodsArt();
    const isAsleep = flight.isHome && flight.shining === 0;
    const { x } = flight;
    const y = flight.y - 8 + sway(moment, isAsleep ? 3 : 0.9, index) * 3;
    const flap = isAsleep ? 0.5 + sway(moment, 3, index) * 0.08 : 0.72 + sway(moment, 0.36) * 0.22;
    const strength = strengthWith(flight.shining, MOTH.warningSeconds, moment);
    const size = 1 + boing(moment, moment.since('mothWoken', moth)) * 0.4;
    painter.sprite(art.light, x, y + LANTERN_Y, {
      size: 2,
      alpha: 0.25 + 0.75 * strength,
      isUnsmoothed: true,
    });
    for (const side of [-1, 1])
      painter.sprite(art.mothWing, x, y, { scaleX: side * flap * size, scaleY: 0.85 * size });
    painter.sprite(flight.shining > 0 ? art.mothAwake : art.mothAsleep, x, y, { scaleX: size });
  });
}

function drawTrack({ context }: Painter, moment: Moment, moth: Marker): void {
  const to = moth.to ?? moth;
  const [left, right] = [Math.min(moth.x, to.x), Math.max(moth.x, to.x)];
  if (!isNear(moment, { left, right, top: Math.min(moth.y, to.y), bottom: Math.max(moth.y, to.y) }, 4))
    return;
  line(context, moth, to);
  ink(context, '#ffe8a088', 4, [0, 20]);
}

/** They wander in front of the dark, and keep their places in the room. */
export function drawFireflies(painter: Painter, moment: Moment, alpha: number): void {
  const { left, top, right, bottom } = moment.view;
  const wrap = (place: number, from: number, to: number) => {
    const length = Math.round(to - from) + 40;
    return place - Math.floor((place - from + 20) / length) * length;
  };
  for (let index = 0; index < FIREFLIES; index++) {
    const x = hashAt(index, 1) * 4000 + sway(moment, 9 + index, index) * 50;
    const y = hashAt(index, 2) * 4000 + sway(moment, 6 + index / 2, index * 2) * 30;
    painter.sprite(woodsArt().firefly, wrap(x, left, right), wrap(y, top, bottom), {
      alpha: alpha * (0.55 + sway(moment, 2.6 + index / 5, index * 3) * 0.45),
    });
  }
}
