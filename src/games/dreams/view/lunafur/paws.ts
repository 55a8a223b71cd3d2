import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { distance } from '../../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../../sim/math.ts';
import { PILLOW_ICON } from '../../art/characters/index.ts';
import { FIREFLY } from '../../art/firefly/index.ts';
import { EFFECTS } from '../../art/index.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import { landedTicks, PAW } from '../../rules/boss/attacks.ts';
import { MASK_SECONDS } from '../../rules/boss/boss.ts';
import { ENTRANCE, RALLY_SECONDS } from '../../rules/boss/scenes.ts';
import type { Boss, Paw } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { bearingOf, swell, type Bearing } from './bearing.ts';
import { isSideways } from './warnings.ts';

/** One paw at one moment. `side` is -1 for the left. */
interface Shown extends Point {
  boss: Boss;
  paw: Paw;
  side: number;
  bearing: Bearing;
}

type Draw = (painter: Painter, moment: Moment, shown: Shown) => void;

/** A landed paw fidgets for this long before she takes it back. */
const STIRRING_SECONDS = 0.6;

/** It comes up behind the floor, slaps down on it, and lets go as she rises. */
const drawEntering: Draw = (painter, { isMotionReduced }, { x, y, boss, side, bearing }) => {
  const { seconds, floor, guise } = bearing;
  const slap = ENTRANCE.slaps[side < 0 ? 0 : 1];
  const height = isMotionReduced
    ? 0
    : 150 * ease(seconds, slap, slap - 0.12) * ease(seconds, slap - 0.5, slap - 0.2);
  const risen = ease(seconds, ENTRANCE.rise + 0.25, MASK_SECONDS.entering);
  const squash = seconds > slap && !isMotionReduced ? 0.2 * wobble(seconds - slap) : 0;
  painter.sprite(
    guise.parts.pawResting,
    lerp(boss.x + side * ENTRANCE.slapReach, x, risen),
    lerp(boss.y + floor - PAW.height / 2 - height, y, risen),
    { scaleX: side * (1 + squash), scaleY: 1 - squash, alpha: ease(seconds, slap - 0.5, slap - 0.35) },
  );
};

const drawResting: Draw = (painter, _, { x, y, boss, side, bearing }) => {
  const { guise, drift, droop, roar, yawn, sunk, seconds } = bearing;
  // She stretches as she wakes, and clutches her head after a crack.
  const stretch = boss.mask === 'waking' ? roar + yawn : 0;
  const clutch = boss.mask === 'reeling' ? swell(seconds, 0, RALLY_SECONDS + 0.6, 0.35) : 0;
  const bob = 6 * Math.sin(drift * 1.5 + side);
  painter.sprite(
    guise.parts.pawResting,
    lerp(x + side * 30 * stretch, boss.x + side * 92, clutch),
    lerp(y + bob + 40 * droop - 40 * stretch, boss.y + sunk - 8, clutch),
    {
      scaleX: side,
      scaleY: 1,
      angle: side * (2.4 * clutch - 1.2 * stretch),
      alpha: boss.mask === 'broken' ? 1 - ease(seconds, 0.3, 1) : 1,
      isUnsmoothed: stretch + clutch === 0,
    },
  );
};

/** The claws point the way that the blow will go. */
const aimOf = ({ boss, side }: Shown) => (boss.warnings.some(isSideways) ? (side * FULL_CIRCLE) / 4 : 0);

const drawWarning: Draw = (painter, { since }, shown) => {
  const { guise, drift } = shown.bearing;
  const ready = ease(since('pawWarned'), 0, 0.25);
  const [x, y] = [shown.x + 2.5 * Math.sin(drift * 47), shown.y + 1.5 * Math.sin(drift * 61)];
  painter.sprite(guise.parts.pawRaised, x, y, {
    angle: aimOf(shown) * ready,
    scaleX: 0.9 + 0.1 * ready,
    isUnsmoothed: ready === 1,
  });
};

const drawStriking: Draw = (painter, _, shown) => {
  const { x, y, paw, bearing } = shown;
  const angle = aimOf(shown);
  const rush = Math.min(distance(paw, paw.goal) / 30, 1);
  painter.sprite(LUNAFUR.smear, x, y, { angle, pivot: 1, alpha: rush });
  painter.sprite(bearing.guise.parts.pawRaised, x, y, {
    angle,
    scaleX: 1.1 - 0.18 * rush,
    scaleY: 0.88 + 0.24 * rush,
  });
};

/** Pale, pads up and dizzy, in the gold halo of a reward. */
const drawLanded: Draw = (painter, { state, isMotionReduced }, { x, y, bearing }) => {
  const { seconds, drift } = bearing;
  const stirring = ease(seconds - landedTicks(state) * TICK_SECONDS, -STIRRING_SECONDS, 0);
  const squash = isMotionReduced ? 0 : 0.25 * wobble(seconds) + 0.03 * Math.sin(drift * 6);
  const shine = ease(seconds, 0, 0.15) * (1 - stirring);
  painter.sprite(LUNAFUR.pawGlow, x, y, { scaleX: shine, angle: drift * 0.5 });
  painter.sprite(LUNAFUR.pawLanded, x, y + PAW.height / 2 + 4, {
    scaleX: 1 + squash,
    scaleY: 1 - squash,
    angle: 0.08 * stirring * Math.sin(drift * 30),
    pivot: 1,
  });
  for (let star = 0; star < 3; star++) {
    const angle = drift * 4 + (star * FULL_CIRCLE) / 3;
    painter.sprite(EFFECTS.spark, x + 44 * Math.cos(angle), y - 62 + 8 * Math.sin(angle), { alpha: shine });
  }
  // In the first phase it holds up the pillow, unless a firefly is doing that.
  const isNew = state.progress.cracks === 0 && !state.players.some(({ firefly }) => firefly);
  if (!isNew) return;
  const sign = { size: 0.7, scaleX: shine * (1 + 0.07 * Math.sin(drift * 9)) };
  for (const picture of [FIREFLY.cueSwing, PILLOW_ICON]) painter.sprite(picture, x, y - 104, sign);
};

const drawBatted: Draw = (painter, _, { x, y, boss, bearing }) => {
  for (const lag of [1, 2, 3])
    painter.sprite(LUNAFUR.pawGlow, lerp(x, boss.x, -0.1 * lag), lerp(y, boss.y, -0.1 * lag), {
      scaleX: 0.8 - 0.18 * lag,
    });
  painter.sprite(LUNAFUR.pawLanded, x, y, { angle: bearing.drift * 16, scaleX: 0.9 });
};

const POSES: Record<Paw['pose'], Draw> = {
  resting: drawResting,
  warning: drawWarning,
  striking: drawStriking,
  landed: drawLanded,
  batted: drawBatted,
};

/** Her paws, in front of the terrain. */
export function drawPaws(painter: Painter, moment: Moment, boss: Boss): void {
  const bearing = bearingOf(moment, boss);
  for (const paw of boss.paws) {
    const draw = boss.mask === 'entering' ? drawEntering : POSES[paw.pose];
    draw(painter, moment, {
      ...moment.placeOf(paw),
      boss,
      paw,
      side: paw === boss.paws[0] ? -1 : 1,
      bearing,
    });
  }
}
