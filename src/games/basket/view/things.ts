import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { clamp, FULL_CIRCLE } from '../../../sim/math.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { pictureOf } from '../art/index.ts';
import { nearestBasket } from '../rules/basket.ts';
import type { Gap, Thing } from '../rules/state.ts';
import { xOf, type Moment } from './moment.ts';

/** How far from the basket's centre a thing has to be to fall clear of it. */
const CLEAR_OF_BASKET = 88;
const SHADOW_HEIGHT = 320;

/** Something that clipped the rim uncaught slides down the outside, so that it never seems to have gone in. */
export function slideX(moment: Pick<Moment, 'state' | 'lag'>, x: number, y: number): number {
  const { baskets, field } = moment.state;
  const basket = y > field.rimY && nearestBasket(baskets, x);
  if (!basket) return x;
  const offset = x - xOf(basket, moment);
  const depth = clamp((y - field.rimY) / 24, 0, 1);
  return x + Math.sign(offset) * Math.max(CLEAR_OF_BASKET - Math.abs(offset), 0) * depth;
}

/** Shadows show where things will land. */
export function drawShadow(painter: Painter, { state }: Moment, { x, y }: Thing): void {
  const nearness = 1 - (state.field.groundY - y) / SHADOW_HEIGHT;
  painter.sprite(EFFECTS.shadow, x, state.field.groundY, { size: 0.45, scaleX: nearness, alpha: nearness });
}

export function drawThing(painter: Painter, moment: Moment, thing: Thing): void {
  const { state, art, time, lag, isMotionReduced } = moment;
  const y = thing.y - thing.speed * lag;
  const x = slideX(moment, thing.x - (thing.speedX ?? 0) * lag, y);
  const seconds = isMotionReduced ? 0 : time;
  const beat = Math.sin(seconds * (thing.kind === 'poison' ? 7 : 3.2) + thing.id * 1.1);
  const picture = pictureOf(art, thing);
  const size = moment.look.thingSize;

  if (thing.kind === 'power') {
    for (let spark = 0; spark < 8; spark++) {
      const angle = (spark / 8) * FULL_CIRCLE + seconds * 1.6;
      painter.sprite(EFFECTS.spark, x + Math.cos(angle) * 52 * size, y + Math.sin(angle) * 52 * size, {
        size: spark % 2 ? 0.45 : 0.75,
      });
    }
    painter.sprite(picture, x, y, { size, scaleX: 1 + beat * 0.05, angle: beat * 0.1 });
  } else if (thing.kind === 'poison') {
    // Past the rim it can do no harm, and shrivels to show it.
    const spent = clamp((y - state.field.rimY) / (state.field.groundY - state.field.rimY), 0, 1);
    painter.sprite(picture, x, y, {
      size: 0.88 * size,
      scaleX: 1 - spent * 0.6,
      alpha: 1 - spent * 0.8,
      angle: beat * 0.08,
    });
  } else if (thing.waited > 0) {
    // It lands with a squash, and hops to be noticed.
    const waited = isMotionReduced ? 0 : thing.waited * TICK_SECONDS;
    const hop = Math.max(Math.sin(waited * 5 - Math.PI), 0) * 14;
    const squash = isMotionReduced ? 0 : wobble(waited) * 0.2;
    painter.sprite(picture, x, y - hop, { size, scaleX: 1 + squash, scaleY: 1 - squash, angle: beat * 0.12 });
  } else {
    painter.sprite(picture, x, y, { size, angle: beat * 0.24 });
  }
}

/** A beam of light and a column of arrows mark where to stand when a wall comes. */
export function drawGap(
  painter: Painter,
  { state, time, isMotionReduced }: Moment,
  { x, ticksLeft }: Gap,
): void {
  const { groundY } = state.field;
  const alpha = Math.min((ticksLeft * TICK_SECONDS) / 0.3, 1);
  painter.sprite(EFFECTS.beam, x, groundY + 14, { pivot: 1, alpha, isUnsmoothed: true });
  for (let arrow = 0; arrow < 3; arrow++) {
    const along = (((isMotionReduced ? 0.5 : time * 1.5) + arrow) % 3) / 3;
    painter.sprite(EFFECTS.arrow, x, groundY - 330 + along * 240, {
      alpha: alpha * Math.sin(along * Math.PI) * 3,
    });
  }
}
