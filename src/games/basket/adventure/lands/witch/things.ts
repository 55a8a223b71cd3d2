import { ink, line } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { clamp, ease } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import { drawThing } from '../../../view/things.ts';
import type { Flier } from '../../rules/state.ts';
import { NIGHT } from './art/index.ts';
import { SWOOP } from './bats.ts';

const DOTS = [1, 17];

/** Out of the light a treat is a round golden glimmer, and poison a spiky shadow with green eyes. */
export function drawInLight(painter: Painter, moment: Moment, flier: Flier, light: number): void {
  const { context } = painter;
  // Power-ups and showers shine by themselves.
  const lit = flier.kind === 'power' || flier.drop === null ? 1 : light;
  const below = ease(flier.y, moment.state.field.groundY, moment.state.field.rimY);
  if (lit < 1) {
    const isPoison = flier.kind === 'poison';
    const isBlinking = !isPoison && !moment.isMotionReduced && (moment.time + flier.id * 0.7) % 2.3 < 0.1;
    painter.sprite(
      isPoison ? NIGHT.lurker : NIGHT.glimmer,
      flier.x - flier.speedX * moment.lag,
      flier.y - flier.speed * moment.lag,
      {
        size: moment.look.thingSize,
        scaleY: isBlinking ? 0.8 : 1,
        alpha: (1 - lit * lit) * (isPoison ? below : 1),
      },
    );
  }
  if (lit === 0) return;
  context.globalAlpha = lit;
  drawThing(painter, moment, flier);
  context.globalAlpha = 1;
}

/** A dotted line and a mark on the ground show where a bat will strike. */
export function drawAim(painter: Painter, { state }: Moment, bat: Flier, age: number): void {
  const alpha = ease(age, 0.2, SWOOP.perched) * ease(age, SWOOP.strikes + 0.15, SWOOP.strikes - 0.05);
  if (alpha === 0) return;
  const { context } = painter;
  const { rimY, groundY } = state.field;
  context.globalAlpha = alpha;
  line(context, { x: bat.aim, y: rimY }, bat);
  ink(context, '#ff5c8a', 7, DOTS);
  painter.sprite(NIGHT.mark, bat.aim, groundY + 2, {
    size: 1.3,
    scaleX: 1 + ease(age, SWOOP.dives, 0) * 0.4,
  });
  context.globalAlpha = 1;
}

/** It flaps as it hovers, rears up, and sweeps its wings back to dive. */
export function drawBat(painter: Painter, moment: Moment, bat: Flier, age: number): void {
  const { context } = painter;
  const { lag, time, isMotionReduced } = moment;
  const rear = ease(age, SWOOP.dives - 0.4, SWOOP.dives) * ease(age, SWOOP.dives + 0.1, SWOOP.dives);
  const tuck = ease(age, SWOOP.dives - 0.3, SWOOP.dives) * ease(age, SWOOP.strikes + 0.25, SWOOP.strikes);
  const flap = isMotionReduced ? 0 : Math.sin(time * 16) * (1 - tuck);
  context.save();
  context.translate(bat.x - bat.speedX * lag, bat.y - bat.speed * lag + flap * 4 - rear * 18);
  context.rotate(clamp(bat.speedX / 1400, -0.6, 0.6));
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    context.translate(10, 0);
    context.rotate(flap * 0.5 - tuck * 0.85);
    painter.sprite(NIGHT.batWing, 32, -4);
    context.restore();
  }
  painter.sprite(NIGHT.batBody, 0, 0);
  context.restore();
}
