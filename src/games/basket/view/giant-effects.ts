import { burst, spread, type Particle } from '../../../runtime/canvas/particles.ts';
import { nth, times } from '../../../sim/lists.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { PAIR_PICTURES } from '../art/together/index.ts';
import { SIDES } from '../rules/giants.ts';
import type { Giant } from '../rules/state.ts';
import { GIANT_TREATS_EACH } from '../rules/tuning.ts';
import { KNOT } from './giants.ts';
import { LOOKS } from './looks.ts';
import type { Setting } from './moment.ts';

const RISE = { speedY: -120, gravity: -700, life: 0.9 };

/** The balloons are let go, with the giant treat or without it. */
function balloons({ x, y }: Giant): Particle[] {
  const picture = PAIR_PICTURES.balloon;
  return SIDES.map((side) => ({
    picture,
    x: x + side * (KNOT.x + 12),
    y: y - 70,
    scale: [1.3, 1.3],
    ...RISE,
  }));
}

export function floatAway(giant: Giant, setting: Setting): Particle[] {
  return [...balloons(giant), { picture: setting.giant, x: giant.x, y: giant.y, ...RISE }];
}

/** It bursts into treats, which hop into both baskets. */
export function shareOut(giant: Giant, { state, art, giant: picture }: Setting): Particle[] {
  const { x, y } = giant;
  const pieces = state.baskets.flatMap((basket) =>
    times(GIANT_TREATS_EACH, (piece): Particle => {
      const goal = { x: basket.x, y: state.field.rimY - 20 };
      const [speedX, life] = [spread(300), 0.5 + piece * 0.14];
      return {
        picture: nth(art.things.treat.pictures, piece),
        x,
        y,
        speedX,
        speedY: -420,
        life,
        scale: [1.4, 0.6],
        goal,
      };
    }),
  );
  const points: Particle = {
    picture: PAIR_PICTURES.sixty,
    x,
    y: y - 40,
    speedY: -90,
    life: 1.1,
    scale: [1, 1.2],
  };
  return [
    ...balloons(giant),
    { picture, x, y, life: 0.25, scale: [1, 1.3] },
    ...pieces,
    ...(LOOKS[state.round].showsPoints ? [points] : []),
  ];
}

export function cheer(giant: Giant, { confetti }: Setting): Particle[] {
  return burst(giant, [PAIR_PICTURES.heart, EFFECTS.spark, ...confetti], 28, 640);
}
