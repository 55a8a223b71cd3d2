import type { Painter } from '../../../../../../runtime/canvas/painter.ts';
import { profileOf, type Profile } from '../../show/faces.ts';
import { atJoint, drawLimb, type Limb } from '../../show/limbs.ts';
import type { Manner } from '../../show/performer.ts';
import arm from './arm.svg';
import body from './body.svg';
import broom from './broom.svg';
import cape from './cape.svg';
import faceBlink from './face-blink.svg';
import faceCalm from './face-calm.svg';
import faceGlad from './face-glad.svg';
import faceKeen from './face-keen.svg';
import faceOops from './face-oops.svg';
import hat from './hat.svg';
import head from './head.svg';
import leg from './leg.svg';

const FACES: Record<Profile, string> = {
  calm: faceCalm,
  blink: faceBlink,
  keen: faceKeen,
  glad: faceGlad,
  oops: faceOops,
};

const LIMBS = {
  broom: [broom, -10, 24],
  cape: [cape, -42, 20],
  leg: [leg, 12, 26],
  body: [body, 16, 4],
  arm: [arm, 48, -4],
  head: [head, -4, -24],
  hat: [hat, 0, -38],
} satisfies Record<string, Limb>;

export const WITCH_PICTURES = [arm, body, broom, cape, hat, head, leg, ...Object.values(FACES)];
const SIZE = 0.86;

/** With `stir` at 1 her wand goes round and round below her. */
export function drawWitch(painter: Painter, manner: Manner, growth: number, stir: number): void {
  const { x, y, facing, time, rush, swing, cheer, fright, tumble, bow } = manner;
  const { context } = painter;
  const face = profileOf(manner);
  const hurry = Math.min(Math.abs(rush), 1);
  const kick = (lag: number) => Math.sin(time * 4 - lag) * 0.22 + hurry * 0.5 - cheer * 0.8;
  const giggle = face === 'glad' ? Math.sin(time * 22) * 0.04 : 0;
  const hatHop = Math.abs(fright) * 44 + cheer * 9 + bow * 34;
  const size = SIZE * growth;
  const atWaist = (draw: () => void) =>
    atJoint(painter, 0, 36, bow * 0.45 + swing * 0.14 + hurry * 0.1, () => atJoint(painter, 0, -36, 0, draw));

  context.save();
  context.translate(x, y - cheer * 10 + Math.sin(time * 2.6) * 5);
  context.scale(facing * size, size);
  context.rotate(tumble - 0.08 + hurry * 0.14 - fright * 0.2);
  atWaist(() => drawLimb(painter, LIMBS.cape, -12, -34, Math.sin(time * 9) * 0.09 + hurry * 0.4 - 0.1));
  drawLimb(painter, LIMBS.leg, 32, 40, kick(2) - 0.3);
  drawLimb(painter, LIMBS.broom);
  drawLimb(painter, LIMBS.leg, 10, 40, kick(0));
  atWaist(() => {
    drawLimb(painter, LIMBS.body);
    atJoint(painter, 2, -40, giggle + swing * 0.1 + bow * 0.2 - cheer * 0.15, () => {
      painter.sprite(...LIMBS.head);
      painter.sprite(FACES[face], 16, -20);
      drawLimb(painter, LIMBS.hat, 2 + bow * 26, -64 - hatHop, bow * 0.5 - hurry * 0.14 - fright * 0.4);
    });
    const stirring = stir * (0.55 + Math.sin(time * 7) * 0.2);
    drawLimb(painter, LIMBS.arm, 0, -20, stirring + swing * (0.9 - stir * 0.3) + bow * 1.2 - 0.15);
  });
  context.restore();
}
