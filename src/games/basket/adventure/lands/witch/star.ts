import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { burst, type Particle } from '../../../../../runtime/canvas/particles.ts';
import type { Point } from '../../../../../sim/game.ts';
import { ease, lerp } from '../../../../../sim/math.ts';
import { EFFECTS } from '../../../art/effects/index.ts';
import moon from '../../../art/witch/confetti-moon.svg';
import star from '../../../art/witch/confetti-star.svg';
import { CACKLE } from '../../../audio/calls.ts';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureState } from '../../rules/state.ts';
import type { Cue } from '../kit/cues.ts';
import { FINALE, partOf, type Act } from '../show/act.ts';
import type { Star } from '../show/index.ts';
import { atJoint } from '../show/limbs.ts';
import { drawLamps } from '../show/parts.ts';
import type { Manner } from '../show/performer.ts';
import cauldron from './art/cauldron.svg';
import poof from './art/poof.svg';
import { APPEARANCES, BREWING, cauldronOf, WAND } from './brew.ts';
import { brightnessOf } from './dark.ts';
import { drawWitch, WITCH_PICTURES } from './figure/index.ts';
import { PLOP } from './sounds.ts';
import { BREW_TUNE } from './tune.ts';

const BELOW_BOOTS = 108;
/** Her size among the backdrop's creatures. */
const AFAR = 0.45;

const smoke = ({ x, y }: Point): Particle[] =>
  [-1, 0, 1].map((side) => ({
    picture: poof,
    x: x + side * 36,
    y: y - (side ? 0 : 60),
    speedX: side * 90,
    speedY: -40,
    spin: side,
    life: 0.55,
    scale: [0.7, 1.3],
  }));

function draw(painter: Painter, { state }: Moment, manner: Manner): void {
  const { x, y, seconds, isOver, time, swing, entrance } = manner;
  const pot = cauldronOf(state.field);
  const presence = isOver ? 1 : Math.max(...APPEARANCES.map((each) => brightnessOf(each, seconds)));
  const brewing = brightnessOf(BREWING, seconds);
  if (presence > 0) drawWitch(painter, manner, lerp(AFAR, 1, entrance) * ease(presence, 0, 0.7), brewing);
  // It gulps before it spits.
  painter.sprite(cauldron, pot.x, pot.y + Math.sin(time * 2.2) * 3, {
    size: 0.85,
    scaleX: brewing * (1 - swing * 0.1),
    scaleY: brewing * (1 + swing * 0.14),
    angle: Math.sin(time * 5) * 0.04,
    alpha: brewing * 2,
  });
  if (manner.part > 0 && presence > 0.5)
    atJoint(painter, x, y, 0, () => drawLamps(painter, manner, BELOW_BOOTS));
}

function burstsIn({ stanceAt, throws }: Act, { field }: AdventureState): Cue<Particle[]>[] {
  const wand = partOf(stanceAt, WAND);
  const pot = cauldronOf(field);
  const vanishings = APPEARANCES.flatMap(({ at, until }) => [at, until - 0.25]).filter(
    (at) => at > 0 && at < FINALE,
  );
  return [
    ...throws.map(({ at }): Cue<Particle[]> => [
      at,
      burst(at < BREWING.at ? wand(at) : { x: pot.x, y: pot.y - 50 }, [EFFECTS.spark], 3, 220),
    ]),
    ...vanishings.map((at): Cue<Particle[]> => [at, smoke(stanceAt(at))]),
    ...[BREWING.at, BREWING.until - 0.2].map((at): Cue<Particle[]> => [at, smoke(pot)]),
  ];
}

/** The witch of the last stop, with her cauldron, her smoke and her sparks. */
export const WITCH: Star = {
  draw,
  pictures: [...WITCH_PICTURES, cauldron, poof],
  confetti: [moon, star],
  burstsIn,
  call: CACKLE.sound,
  throwSound: PLOP,
  tune: BREW_TUNE,
  notices: ['witchRides', 'witchHides', 'witchBrews'],
};
