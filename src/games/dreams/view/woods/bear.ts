import { ink } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround } from '../../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { PJ } from '../../art/characters/index.ts';
import { THINGS } from '../../art/things/index.ts';
import { woodsArt } from '../../art/things/woods-art.ts';
import { isSeated } from '../../rules/woods/bear.ts';
import type { Bear } from '../../rules/woods/state.ts';
import { BEAR } from '../../rules/woods/tuning.ts';
import { hashAt } from '../hash.ts';
import { isNear, type Moment } from '../moment.ts';
import { boing, sway } from '../things/motion.ts';

/** The seven stars on its flank, from the tail. They light one by one, in time with their notes. */
const STARS = [
  [-60, -14],
  [-40, -24],
  [-20, -20],
  [-2, -8],
  [0, 16],
  [28, 18],
  [32, -8],
] as const;
const STAR_SECONDS = { first: 0.3, each: 0.25 };
/** Units from one bound to the next, over a whole turn. */
const STRIDE = 26;
const PRINTS = 7;
const PRINT_GAP = 34;

/** From the floor under its nose, with forward to the right. `fore` and `hind` are the angles of its legs. */
const STANCES = {
  lying: { x: -130, y: -50, tilt: 0.04, headX: -48, headY: -40, nod: 0.16, fore: -1.45, hind: -1.4 },
  standing: { x: -126, y: -84, tilt: -0.06, headX: -46, headY: -104, nod: 0, fore: 0, hind: 0 },
  sitting: { x: -84, y: -68, tilt: -1, headX: -52, headY: -152, nod: -0.12, fore: -1.1, hind: -1.5 },
};
type Stance = (typeof STANCES)['lying'];

function between(from: Stance, to: Stance, share: number): Stance {
  const mix = (part: keyof Stance) => lerp(from[part], to[part], share);
  return {
    x: mix('x'),
    y: mix('y'),
    tilt: mix('tilt'),
    headX: mix('headX'),
    headY: mix('headY'),
    nod: mix('nod'),
    fore: mix('fore'),
    hind: mix('hind'),
  };
}

function stanceOf(moment: Moment, bear: Bear, x: number): Stance {
  const { lying, standing, sitting } = STANCES;
  const seconds = bear.ticks * TICK_SECONDS;
  const breath = sway(moment, 3.6) * 2.5;
  if (bear.mode === 'asleep') return { ...lying, y: lying.y + breath };
  if (bear.mode === 'waking') {
    const risen = between(lying, standing, ease(seconds, 0.1, 0.7));
    // A great yawn, and then it wiggles, ready to pounce.
    const wiggle = sway(moment, 0.45) * 0.05 * ease(seconds, 1, 1.3);
    return {
      ...risen,
      tilt: risen.tilt + wiggle,
      nod: -0.35 * ease(seconds, 0, 0.4) * ease(seconds, 1.2, 0.8),
    };
  }
  if (isSeated(bear)) {
    const cheer = bear.mode === 'happy' ? ease(moment.since('bearCheered'), 5, 3.5) : 0;
    const hop = Math.abs(sway(moment, 1)) * 22 * cheer;
    const fore = sitting.fore - cheer * 1.1 + sway(moment, 0.9) * 0.2;
    const nod = sitting.nod + sway(moment, 2.4) * 0.08;
    const seated = { ...sitting, y: sitting.y - hop, headY: sitting.headY - hop + breath, fore, nod };
    return between(standing, seated, ease(moment.since('bearSatDown'), 0, 0.35));
  }
  // Its gait follows from the ground that it covers, so it never runs on the spot.
  const [bound, reach] = [Math.sin(x / STRIDE), Math.cos(x / STRIDE)];
  const stop = bear.mode === 'chasing' || bear.mode === 'hoping' ? 0 : boing(moment, seconds);
  return {
    ...standing,
    y: standing.y - bound * 7,
    tilt: standing.tilt + reach * 0.07,
    headY: standing.headY - Math.sin(x / STRIDE - 0.8) * 7 + stop * 16,
    nod: stop * 0.5,
    fore: reach * 0.75 - 0.2,
    hind: -reach * 0.75 + 0.2,
  };
}

function faceOf({ mode, ticks }: Bear, { since }: Moment): string {
  const art = woodsArt();
  if (mode === 'asleep') return art.bearAsleep;
  if (mode === 'waking' && ticks * TICK_SECONDS < 1) return art.bearYawning;
  if (mode === 'hoping' || mode === 'sorry') return art.bearHopeful;
  if (mode === 'happy') return since('bearCheered') < 8 ? art.bearHappy : art.bearAsleep;
  return mode === 'hugging' ? art.bearHappy : art.bearEager;
}

function drawStars(painter: Painter, moment: Moment, bear: Bear): void {
  const { context } = painter;
  const seconds = bear.mode === 'happy' ? moment.since('bearCheered') - STAR_SECONDS.first : -1;
  const lit = STARS.filter((_, index) => seconds >= index * STAR_SECONDS.each);
  context.beginPath();
  for (const [x, y] of lit.length < STARS.length ? lit : [...STARS, STARS[3]]) context.lineTo(x, y);
  ink(context, '#fff0a8', 2.5);
  STARS.forEach(([x, y], index) => {
    const twinkle = 0.9 + sway(moment, 1.9, index * 2) * 0.15;
    if (index >= lit.length) return painter.sprite(THINGS.spark, x, y, { size: 0.45, scaleX: twinkle });
    painter.sprite(woodsArt().light, x, y);
    const scaleX = twinkle + boing(moment, seconds - index * STAR_SECONDS.each) * 1.2;
    return painter.sprite(THINGS.star, x, y, { size: 0.42, scaleX });
  });
}

/** It leaves stars where it has trodden on the air. */
function drawPawPrints(painter: Painter, bear: Bear, { x, y }: Point): void {
  const last = Math.floor((x * bear.facing) / PRINT_GAP) - 2;
  for (let print = last; print > last - PRINTS; print--) {
    const age = ((x * bear.facing) / PRINT_GAP - 2 - print) / PRINTS;
    painter.sprite(THINGS.spark, print * PRINT_GAP * bear.facing, y - 8 + hashAt(print, 0) * 16 + age * 20, {
      size: 0.7,
      scaleX: 1 - age * 0.6,
      alpha: ease(age, 0, 0.1) * (1 - age),
    });
  }
}

export function drawBear(painter: Painter, moment: Moment, bear: Bear): void {
  if (!isNear(moment, boxAround(bear, 0), 1.5 * BEAR.length)) return;
  const { context } = painter;
  const art = woodsArt();
  const place = moment.placeOf(bear);
  const { x, y, tilt, headX, headY, nod, fore, hind } = stanceOf(moment, bear, place.x);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const leg = (along: number, angle: number) =>
    painter.sprite(art.bearLeg, x + along * cos - 26 * sin, y + along * sin + 26 * cos, {
      pivot: 0.2,
      angle,
    });

  if (bear.mode === 'chasing' && !moment.isMotionReduced) drawPawPrints(painter, bear, place);
  context.save();
  context.translate(place.x, place.y);
  context.scale(bear.facing, 1);
  leg(56, fore * 0.8 - 0.25);
  leg(-30, hind * 0.8 - 0.25);
  context.save();
  context.translate(x, y);
  context.rotate(tilt);
  painter.sprite(art.bearBody, 0, 0);
  drawStars(painter, moment, bear);
  context.restore();
  leg(-50, hind);
  leg(44, fore);
  painter.sprite(art.bearHead, headX, headY, { angle: nod });
  const face = faceOf(bear, moment);
  painter.sprite(face, headX, headY, { angle: nod });
  context.restore();

  if (face !== art.bearAsleep) return;
  const drift = moment.isMotionReduced ? 0.5 : (moment.time * 0.4) % 1;
  painter.sprite(PJ.snore, place.x + bear.facing * drift * 20, place.y + headY - 50 - drift * 40, {
    scaleX: 0.5 + drift * 0.5,
    alpha: ease(drift, 0, 0.15) * ease(drift, 1, 0.8),
  });
}
