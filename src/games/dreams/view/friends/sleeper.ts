import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../../sim/math.ts';
import { FIREFLY } from '../../art/firefly/index.ts';
import { PROPS } from '../../art/friends/index.ts';
import { THINGS } from '../../art/things/index.ts';
import { friendOf, type Friend } from '../../rules/room/friend-kinds.ts';
import { floorOf, type Marker } from '../../rules/room/room.ts';
import { nearestTo } from '../../rules/together/partners.ts';
import { FRIEND, TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { puppet } from '../puppet.ts';
import { sway } from '../things/motion.ts';
import { drawFigure, MIDDLE } from './figure.ts';

/** Snores rise through walls and floors, so that they are seen from where the sleeper is not. */
const SNORES = { count: 4, height: 5.5 * TILE };
const PEEP = { far: 5.5 * TILE, near: 3.5 * TILE };
/** Seconds after it is touched. It dances until its bubble comes, and then floats off to the hub. */
const WAKING = { bubble: 2.2, gone: 4.2 };

/** The friend of a room: under its quilt, or for a few seconds after that, waking. */
export function drawSleeper(painter: Painter, moment: Moment, marker: Marker): void {
  const { progress, level } = moment.state;
  const [friend, place] = [friendOf(level.room), floorOf(marker)];
  if (!progress.friends.includes(level.id)) {
    drawAsleep(painter, moment, friend, place);
    return;
  }
  const age = moment.since('friendWoken', marker);
  if (age < WAKING.gone) drawWaking(painter, moment, friend, place, age);
  // The quilt is thrown off, and stays where it falls.
  const flight = moment.isMotionReduced ? 1 : Math.min(age / 0.9, 1);
  painter.sprite(PROPS.quilt, place.x, place.y - 7 - Math.sin(flight * Math.PI) * 110, {
    size: 0.5,
    scaleY: 1 - 0.45 * flight,
    angle: (flight % 1) * FULL_CIRCLE,
  });
}

function drawAsleep(painter: Painter, moment: Moment, friend: Friend, place: Point): void {
  // It breathes in time with its snore.
  const breath = moment.isMotionReduced ? 0 : moment.levelTicks / toTicks(FRIEND.snoreSeconds);
  const swell = Math.sin(breath * FULL_CIRCLE);
  // From afar it is only a lump in a quilt. Its head comes out as he nears.
  const out = ease(distance(nearestTo(moment.state, place), place), PEEP.far, PEEP.near);
  painter.sprite(THINGS.halo, place.x, place.y - 24, { size: 1.3, alpha: out });
  puppet(painter, place, 1, () => {
    painter.context.save();
    painter.context.scale(lerp(0.7, 1, out), lerp(0.6, 1, out));
    drawFigure(painter, friend, { eyes: 'shut', angle: -0.14, squash: -0.04 * swell, wag: -0.2 });
    painter.context.restore();
    painter.sprite(PROPS.quilt, 0, 4, { pivot: 1, scaleY: lerp(1.2, 0.78, out) + 0.04 * swell, scaleX: 1 });
  });
  for (let snore = 0; snore < SNORES.count; snore++) {
    const risen = (breath + (snore + 0.5) / SNORES.count) % 1;
    painter.sprite(
      PROPS.snore,
      place.x + 16 + Math.sin(risen * 7) * 12,
      place.y - 50 - risen * SNORES.height,
      {
        scaleX: 0.45 + risen * 0.55,
        angle: Math.cos(risen * 7) * 0.2,
        alpha: Math.min(risen * 8, (1 - risen) * 4),
      },
    );
  }
}

function drawWaking(painter: Painter, moment: Moment, friend: Friend, place: Point, age: number): void {
  const { context } = painter;
  const isCalm = moment.isMotionReduced;
  const leaving = ease(age, WAKING.bubble, WAKING.gone + 1);
  // It leaps clear of whoever woke it, and dances over his head.
  const height = isCalm
    ? 75
    : 75 * ease(age, 0, 0.3) + Math.abs(Math.sin(age * 5)) * 12 * (1 - leaving) + leaving * 260;
  const at = { x: place.x + sway(moment, 1.6) * 30 * leaving, y: place.y - height };
  context.globalAlpha = 1 - ease(age, WAKING.gone - 0.6, WAKING.gone);
  painter.sprite(THINGS.halo, at.x, at.y - MIDDLE / 2, { size: 2 });
  puppet(painter, at, 1, () =>
    drawFigure(painter, friend, {
      eyes: age < 0.5 ? 'open' : 'glad',
      angle: isCalm ? 0 : ease(age, 0.5, 1.2) * FULL_CIRCLE + sway(moment, 0.8) * 0.15,
      wag: sway(moment, 0.4) * 0.4,
    }),
  );
  const blown = ease(age, WAKING.bubble - 0.3, WAKING.bubble);
  if (blown > 0) painter.sprite(FIREFLY.bubble, at.x, at.y - MIDDLE / 2 - 3, { scaleX: blown });
  context.globalAlpha = 1;
}
