import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../../sim/game.ts';
import { lerp, lerpPoint } from '../../../../../sim/math.ts';
import flower from '../../../art/animal/confetti-flower.svg';
import leaf from '../../../art/animal/confetti-leaf.svg';
import { CHATTER } from '../../../audio/calls.ts';
import { entryY } from '../../../rules/field.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Side } from '../show/act.ts';
import { drawFace } from '../show/faces.ts';
import type { Star } from '../show/index.ts';
import { drawBendyLimb } from '../show/limbs.ts';
import { drawHeld, drawLamps } from '../show/parts.ts';
import type { Manner, Mood } from '../show/performer.ts';
import { FLING } from '../show/sounds.ts';
import body from './art/monkey-body.svg';
import crown from './art/monkey-crown.svg';
import head from './art/monkey-head.svg';
import paw from './art/monkey-paw.svg';
import tail from './art/monkey-tail.svg';
import swing from './art/swing.svg';
import { MONKEY_TUNE } from './tune.ts';
import { drawVine } from './vines.ts';

const FUR = '#b9825a';
const SIDES = [-1, 1] as const;
const ROPE_X = 86;
/** He is this small, and this far across the field, among the trees. */
const AFAR = { scale: 0.32, across: 0.2, up: 50 };
const ON_THE_ROPE = { x: ROPE_X, y: -56 };

/** Where his right paw goes in each mood. `beat` runs from -1 to 1, and the other way for his left. */
const GESTURES: Record<Mood, (beat: number) => Point> = {
  calm: () => ON_THE_ROPE,
  glad: () => ({ x: 92, y: -128 }),
  sorry: () => ({ x: 42, y: -84 }),
  cheeky: (beat) => ({ x: 84, y: -118 + beat * 8 }),
  // He drums on his chest.
  proud: (beat) => ({ x: 36 + beat * 20, y: -44 - beat * 8 }),
  bowing: () => ({ x: 112, y: -26 }),
};

function drawMonkey(painter: Painter, moment: Moment, manner: Manner): void {
  const { context } = painter;
  const { field } = moment.state;
  const { time, entrance, squash } = manner;
  const place = lerpPoint({ x: field.width * AFAR.across, y: manner.y - AFAR.up }, manner, entrance);
  const scale = lerp(AFAR.scale, 1, entrance);
  const lean = manner.rush * 0.3;

  context.save();
  context.translate(place.x, place.y);
  context.scale(scale, scale);
  const top = { x: (field.width / 2 - manner.x) * 0.7, y: (entryY(field) - place.y) / scale };
  for (const side of SIDES)
    drawVine(painter, { ...top, x: top.x + side * ROPE_X }, { x: side * ROPE_X, y: 8 });
  painter.sprite(tail, 24, -6, { angle: Math.sin(time * 2.4) * 0.22 + 0.2 });
  painter.sprite(swing, 0, 22);
  for (const side of SIDES) {
    const kick = Math.sin(time * 4 + side * 1.5) * 6;
    const foot = { x: side * 72 - lean * 16, y: 50 + kick };
    drawBendyLimb(painter, [{ x: side * 22, y: -4 }, { x: side * 76, y: -10 }, foot], FUR, 16);
    painter.sprite(paw, foot.x, foot.y + 4, { angle: side * 2.6 });
  }
  drawLamps(painter, manner, 30);
  const hands = SIDES.map((side) => drawArm(painter, manner, side, top.x / -top.y));
  painter.sprite(body, 0, 14, { pivot: 1, scaleX: 1 + squash, scaleY: 1 - squash });
  drawHead(painter, manner, lean);
  for (const hand of hands) {
    if (Math.abs(hand.x) < 62) drawBendyLimb(painter, [hand.elbow, hand.elbow, hand], FUR, 15);
    drawHeld(painter, moment, hand);
    painter.sprite(paw, hand.x, hand.y + hand.grown * 24, { angle: Math.sign(hand.x) * -0.5 });
  }
  context.restore();
}

/** `slant` is how far the ropes lean for each unit that they rise. */
function drawArm(painter: Painter, { mood, gesture, time, handOf }: Manner, side: Side, slant: number) {
  const holding = { x: ON_THE_ROPE.x - side * slant * ON_THE_ROPE.y, y: ON_THE_ROPE.y };
  const hand = handOf(side, lerpPoint(holding, GESTURES[mood](Math.sin(time * 16) * side), gesture));
  const elbow = { x: side * Math.max(Math.abs(hand.x) * 0.8, 66), y: hand.y / 3 - 14 };
  const isFolded = Math.abs(hand.x) < 62;
  drawBendyLimb(painter, [{ x: side * 22, y: -54 }, elbow, isFolded ? elbow : hand], FUR, 15);
  return { ...hand, elbow };
}

function drawHead(painter: Painter, manner: Manner, lean: number): void {
  const { context } = painter;
  const { gaze, time, squash, bow } = manner;
  context.save();
  context.translate(gaze * 4, -66 + squash * 90 + bow * 26);
  context.rotate(gaze * 0.08 - lean * 0.12 + Math.sin(time * 1.7) * 0.04);
  context.scale(1, 1 - bow * 0.12);
  painter.sprite(head, 0, -42);
  painter.sprite(crown, 5, -102 + bow * 16 - Math.abs(squash) * 130, { angle: 0.14 - lean * 0.2 });
  drawFace(painter, manner, -49 + bow * 8, -14 + bow * 4);
  context.restore();
}

export const MONKEY: Star = {
  draw: drawMonkey,
  pictures: [body, crown, head, paw, tail, swing],
  confetti: [flower, leaf],
  call: CHATTER.sound,
  throwSound: FLING,
  tune: MONKEY_TUNE,
  notices: ['monkeyThrows', 'monkeyBowls', 'monkeySwings'],
};
