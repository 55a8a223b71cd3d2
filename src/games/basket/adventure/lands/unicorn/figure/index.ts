import type { Painter } from '../../../../../../runtime/canvas/painter.ts';
import { profileOf, type Profile } from '../../show/faces.ts';
import { atJoint, drawLimb, type Limb } from '../../show/limbs.ts';
import type { Manner } from '../../show/performer.ts';
import body from './body.svg';
import faceBlink from './face-blink.svg';
import faceCalm from './face-calm.svg';
import faceGlad from './face-glad.svg';
import faceKeen from './face-keen.svg';
import faceOops from './face-oops.svg';
import head from './head.svg';
import leg from './leg.svg';
import mane from './mane.svg';
import tail from './tail.svg';

const FACES: Record<Profile, string> = {
  calm: faceCalm,
  blink: faceBlink,
  keen: faceKeen,
  glad: faceGlad,
  oops: faceOops,
};

const LIMBS = {
  body: [body, 0, -12],
  leg: [leg, 0, 26],
  tail: [tail, -44, 10],
  mane: [mane, -42, 8],
  head: [head, 12, -28],
} satisfies Record<string, Limb>;

export const UNICORN_PICTURES = [body, head, leg, mane, tail, ...Object.values(FACES)];
const SIZE = 0.88;

/** With `rear` at 1 she stands on her hind legs and paws the air. */
export function drawUnicorn(painter: Painter, manner: Manner, growth: number, rear: number): void {
  const { x, y, facing, time, rush, swing, cheer, fright, tumble, bow } = manner;
  const { context } = painter;
  const face = profileOf(manner);
  const hurry = Math.min(Math.abs(rush), 1);
  const stride = (lag: number) => Math.sin(time * 11 - lag) * (0.1 + hurry * 0.65) * (1 - bow);
  const paw = (lag: number) => rear * (Math.sin(time * 9 - lag) * 0.35 - 0.8) - bow * 1.1 - cheer * 0.4;
  const flutter = Math.sin(time * 5) * 0.07 + stride(1.5) * 0.16;
  const size = SIZE * growth;
  const atHead = (draw: () => void) =>
    atJoint(painter, 40, -44, swing * 0.36 + bow * 0.4 + rear * 0.3 - fright * 0.3 + stride(1) * 0.05, () =>
      atJoint(painter, 10, -28, 0, draw),
    );

  context.save();
  context.translate(x, y - cheer * 14 + stride(0) * 7 + bow * 12);
  context.scale(facing * size * (1 - fright * 0.1), size * (1 + fright * 0.14));
  context.rotate(tumble + bow * 0.3 - rear * 0.45 + swing * 0.06 + stride(0.6) * 0.08);
  drawLimb(painter, LIMBS.tail, -60, -12, flutter * 1.6 + hurry * 0.3 + cheer * 0.5 + bow * 0.4);
  drawLimb(painter, LIMBS.leg, -26, 24, rear * 0.4 - stride(0.7) - bow * 0.3);
  drawLimb(painter, LIMBS.leg, 46, 24, stride(0.7) + paw(2));
  atHead(() => drawLimb(painter, LIMBS.mane, 0, 0, flutter + hurry * 0.14));
  drawLimb(painter, LIMBS.body);
  drawLimb(painter, LIMBS.leg, -44, 24, rear * 0.5 - stride(0) - bow * 0.3);
  drawLimb(painter, LIMBS.leg, 28, 24, stride(0) + paw(0));
  atHead(() => {
    painter.sprite(...LIMBS.head);
    painter.sprite(FACES[face], 16, 12);
  });
  context.restore();
}
