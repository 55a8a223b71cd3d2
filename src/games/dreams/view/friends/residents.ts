import type { Effect } from '../../../../runtime/audio/effect.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { distance, inset, contains } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { TRICK_SOUNDS } from '../../audio/finds.ts';
import type { DreamEvent } from '../../rules/events.ts';
import { residentsOf, type Home } from '../../rules/room/friends.ts';
import type { DreamState } from '../../rules/state.ts';
import { nearestTo } from '../../rules/together/partners.ts';
import { FRIEND, TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { puppet } from '../puppet.ts';
import { boing, sway } from '../things/motion.ts';
import { drawFigure, type Bearing } from './figure.ts';
import { TRICKS } from './tricks.ts';

const TAP_REACH = 1.5 * TILE;
/** The tallest trick reaches this far. */
const REACH = 4 * TILE;
const BLINK = { every: 3.7, seconds: 0.14 };

/** The friends who live in the hub. Each shows its trick as a player comes near, or to a tap. */
export function createResidents(state: DreamState) {
  const startedAt = new Map<Home, number>();
  let now = 0;

  const shareDone = (home: Home, time: number) =>
    Math.max(time - (startedAt.get(home) ?? -Infinity), 0) / FRIEND.trickSeconds;

  /** Starting again in mid-trick would jolt it. */
  function start(near: Point): Home | undefined {
    const home = residentsOf(state).find((each) => distance(each, near) < TAP_REACH);
    if (!home || shareDone(home, now) < 1) return undefined;
    startedAt.set(home, now);
    return home;
  }

  return {
    update(events: readonly DreamEvent[], time: number): void {
      now = time;
      for (const event of events) if (event.type === 'friendPlayed') start(event.at);
    },

    tap({ x, y }: Point): Effect | null {
      const home = start({ x, y: y + FRIEND.height });
      return home ? TRICK_SOUNDS[home.friend] : null;
    },

    draw(painter: Painter, moment: Moment): void {
      for (const home of residentsOf(state))
        if (contains(inset(moment.view, -REACH), home))
          drawResident(painter, moment, home, shareDone(home, moment.time));
    },
  };
}

function drawResident(painter: Painter, moment: Moment, home: Home, done: number): void {
  const { state, time, isMotionReduced } = moment;
  const { bearing, drawProps } = TRICKS[home.friend];
  const isPlaying = done < 1;
  const isBlinking = !isMotionReduced && (time + home.x) % BLINK.every < BLINK.seconds;
  const pose: Bearing = {
    eyes: isPlaying || isBlinking ? 'glad' : 'open',
    squash: sway(moment, 2.2, home.x) * 0.03,
    wag: sway(moment, isPlaying ? 0.45 : 1.9, home.x) * 0.25,
    ...(isPlaying && !isMotionReduced && bearing(done)),
  };
  pose.squash = (pose.squash ?? 0) + boing(moment, moment.since('sprang', home)) * 0.6;
  const facing = nearestTo(state, home).x < home.x ? -1 : 1;
  puppet(painter, home, facing, () => drawFigure(painter, home.friend, pose));
  if (isPlaying && drawProps)
    puppet(painter, home, 1, () => drawProps(painter, isMotionReduced ? 0.5 : done, state));
}
