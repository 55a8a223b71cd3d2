import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease } from '../../../../sim/math.ts';
import { SIGNALS, TERROR_FACES, TERROR_PARTS, TIPTOE_PARTS } from '../../art/characters/nightmares/index.ts';
import { isDazed } from '../../rules/nightmares/nightmares.ts';
import { TIPTOE } from '../../rules/nightmares/tiptoe.ts';
import type { Nightmare } from '../../rules/state.ts';
import { flashOf, idle, recoveryOf, secondsIn, stepOf, type Figure } from './figure.ts';

/** Room units covered by two steps. */
const CREEP = 64;
/** How far its hips are off the floor when it is right out. */
const LEGS = 32;
/** Its bucket is as tall as its box. */
const SIZE = 1.15;
const DUCK_SECONDS = 0.15;

/** From 0, under its bucket, to 1, on its toes. */
function outOf(tiptoe: Nightmare): number {
  const seconds = secondsIn(tiptoe);
  switch (tiptoe.mode) {
    case 'windingUp':
      return (
        ease(seconds, 0, 0.15) * 0.4 + ease(seconds, TIPTOE.peekSeconds - 0.12, TIPTOE.peekSeconds) * 0.6
      );
    case 'attacking':
    case 'stunned':
      return 1;
    case 'startled':
      return ease(seconds, TIPTOE.caughtSeconds, TIPTOE.caughtSeconds - DUCK_SECONDS);
    case 'flattened':
      return 0.75 * (1 - recoveryOf(tiptoe));
    default:
      return 0;
  }
}

function faceOf(tiptoe: Nightmare): string {
  if (isDazed(tiptoe)) return TERROR_FACES.dazed;
  return tiptoe.mode === 'startled' ? TIPTOE_PARTS.faceCaught : TIPTOE_PARTS.faceSneaky;
}

export const drawTiptoe: Figure = (painter, moment, tiptoe) => {
  const { context } = painter;
  const { mode } = tiptoe;
  const seconds = secondsIn(tiptoe);
  const out = outOf(tiptoe);
  const isCaught = mode === 'startled';
  // It is always caught with one foot in the air.
  const step = isCaught ? Math.PI / 2 : stepOf(moment, tiptoe, CREEP);
  const stride = mode === 'attacking' || isCaught ? Math.sin(step) : 0;
  const standing = ease(out, 0.4, 1);
  const hips = -LEGS * standing - 8;
  const rattle = wobble(moment.since('bucketClanged', tiptoe) * 0.7) * 0.22;
  // A fright or a blow lifts the bucket off its head.
  const pop = isCaught || isDazed(tiptoe) ? Math.sin(Math.min(seconds / 0.35, 1) * Math.PI) * 24 : 0;

  if (mode === 'windingUp' || mode === 'attacking') painter.sprite(SIGNALS.glow, 0, -44, { scaleX: 1.3 });
  context.scale(SIZE, SIZE);
  if (mode === 'stunned') context.rotate(-0.35 * ease(seconds, 0.45, 0.1));
  if (isCaught) context.translate(idle(moment, tiptoe, 45) * 1.2, 0);
  if (out > 0.05) {
    for (const side of [-1, 1]) {
      const swing = stride * side;
      const angle = swing > 0 ? -swing * 1.2 : -swing * 0.4;
      painter.sprite(TIPTOE_PARTS.leg, side * 5, hips + 7, { angle, scaleX: 1, scaleY: standing });
    }
    painter.sprite(TIPTOE_PARTS.arm, 8, hips - 4, { angle: -0.3 - stride * 0.2, scaleX: standing });
    painter.sprite(TIPTOE_PARTS.body, 0, hips - 12);
    painter.sprite(faceOf(tiptoe), 3, hips - 13, { size: isDazed(tiptoe) ? 0.75 : 1 });
    painter.sprite(TIPTOE_PARTS.arm, 12, hips + 2, {
      angle: isDazed(tiptoe) ? 1.2 : 0.15 + stride * 0.2,
      scaleX: standing,
    });
  }

  context.save();
  context.translate(-3 * out, (hips - 24) * ease(out, 0, 0.4) - pop);
  context.rotate(rattle - out * 0.14 + stride * 0.05 - (isDazed(tiptoe) ? 0.3 * out : 0));
  context.scale(1 - out * 0.15, 1 - out * 0.25);
  painter.sprite(TIPTOE_PARTS.bucket, 0, -35);
  const isBlinking = idle(moment, tiptoe, 1.7) > 0.99;
  if (out < 0.05 && !isBlinking) painter.sprite(TIPTOE_PARTS.eyesPeeping, 6, -38);
  context.restore();
  painter.sprite(TERROR_PARTS.flash, 0, hips - 24, { scaleX: 0.85, scaleY: 1.2, alpha: flashOf(tiptoe) });
};
