import { ink } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { burst, type Particle } from '../../../../../runtime/canvas/particles.ts';
import { times } from '../../../../../sim/lists.ts';
import { lerp } from '../../../../../sim/math.ts';
import { EFFECTS } from '../../../art/effects/index.ts';
import heart from '../../../art/unicorn/confetti-heart.svg';
import rainbow from '../../../art/unicorn/confetti-rainbow.svg';
import { NEIGH } from '../../../audio/calls.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Cue } from '../kit/cues.ts';
import { partOf, type Act } from '../show/act.ts';
import type { Star } from '../show/index.ts';
import { atJoint } from '../show/limbs.ts';
import { drawLamps } from '../show/parts.ts';
import type { Manner } from '../show/performer.ts';
import perch from './art/perch.svg';
import { HORN } from './dance.ts';
import { drawUnicorn, UNICORN_PICTURES } from './figure/index.ts';
import { TWINKLE } from './sounds.ts';
import { DANCE_TUNE } from './tune.ts';
import { strengthOf, WARNING_SECONDS, type WindyScript } from './wind.ts';

const STRIPES = ['#ff8fb4', '#ffbe85', '#fff09a', '#9ceec4', '#8fd3ff', '#b9a0ff'];
/** From her middle down to her hooves. */
const HOOVES = 78;
/** Her size among the backdrop's creatures. */
const AFAR = 0.45;

/** The rainbow that she gallops on, which is where she has been in the last second or so. */
function drawWake({ context }: Painter, act: Act, seconds: number, growth: number): void {
  const points = times(12, (step) => act.stanceAt(seconds + 0.15 - step * 0.13));
  for (const [stripe, colour] of STRIPES.entries()) {
    context.beginPath();
    for (const [step, { x, y }] of points.entries())
      context.lineTo(x, y + (HOOVES + stripe * 6) * growth + Math.sin(seconds * 4 - step * 0.6) * step * 0.8);
    ink(context, colour, 6.5 * growth);
  }
}

function draw(painter: Painter, _: Moment, manner: Manner, { act, gusts }: WindyScript): void {
  const { x, y, seconds, isOver, entrance } = manner;
  const growth = lerp(AFAR, 1, entrance);
  const rear = gusts.reduce(
    (sum, { at, until }) => sum + strengthOf({ at: at - WARNING_SECONDS, until }, seconds),
    0,
  );
  if (act && entrance > 0 && !isOver) drawWake(painter, act, seconds, growth);
  painter.sprite(perch, x, y + (HOOVES + 14) * growth, { scaleX: growth * 0.9 });
  drawUnicorn(painter, manner, growth, isOver ? 0 : rear);
  if (manner.part > 0) atJoint(painter, x, y, 0, () => drawLamps(painter, manner, HOOVES + 32));
}

function burstsIn({ parts, stanceAt, throws }: Act): Cue<Particle[]>[] {
  const horn = partOf(stanceAt, HORN);
  return [
    ...throws.map(({ at }): Cue<Particle[]> => [at, burst(horn(at), [EFFECTS.spark], 3, 200)]),
    ...parts.map(({ at }): Cue<Particle[]> => [
      at,
      burst(stanceAt(at), [heart, rainbow, EFFECTS.spark], 14, 520),
    ]),
  ];
}

/** The unicorn of the last stop, with her rainbow, her cloud and her sparkles. */
export const UNICORN: Star<WindyScript> = {
  draw,
  pictures: [...UNICORN_PICTURES, perch],
  confetti: [heart, rainbow],
  burstsIn,
  call: NEIGH.sound,
  throwSound: TWINKLE,
  tune: DANCE_TUNE,
  notices: ['unicornGallops', 'unicornBlows', 'unicornSpins'],
};
