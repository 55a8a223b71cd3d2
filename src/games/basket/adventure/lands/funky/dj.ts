import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../../sim/game.ts';
import { ease, lerp, lerpPoint } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Bearing, Mood } from '../show/juggler.ts';
import { drawFace, drawHeld, drawLamps, drawLimb } from '../show/parts.ts';
import type { Course } from '../show/script.ts';
import deck from './art/deck.svg';
import head from './art/dj-head.svg';
import shades from './art/dj-shades.svg';
import tip from './art/dj-tip.svg';
import { BEAT } from './beat.ts';

export const DJ_PICTURES = [deck, head, shades, tip];

const SKIN = '#6cd0e8';
const SIDES = [-1, 1] as const;
/** On the stage at the back of the hall he is this small, and this far above the ground. */
const AFAR = { scale: 0.7, up: 146 };

/** Where the tip of his right throwing arm goes in each mood. `beat` runs from -1 to 1. */
const GESTURES: Record<Mood, (beat: number) => Point> = {
  calm: (beat) => ({ x: 124, y: -62 + beat * 14 }),
  glad: () => ({ x: 116, y: -136 }),
  sorry: () => ({ x: 84, y: -112 }),
  cheeky: () => ({ x: 146, y: -70 }),
  proud: (beat) => ({ x: 112 + beat * 24, y: -150 }),
  bowing: () => ({ x: 156, y: -14 }),
};

export function drawDj(painter: Painter, moment: Moment, bearing: Bearing, course: Course): void {
  const { context } = painter;
  const { seconds, sway, entrance, mood, gesture, part, handOf } = bearing;
  const near = course(seconds);
  const place = lerpPoint({ x: near.x, y: moment.state.field.groundY - AFAR.up }, near, entrance);
  const scale = lerp(AFAR.scale, 1, entrance);
  const turn = moment.isMotionReduced ? 0 : (seconds / BEAT) * Math.PI;
  const rush = (course(seconds + 0.1).x - near.x) / 40;

  context.save();
  context.translate(place.x, place.y);
  context.scale(scale, scale);
  for (const across of [-1, -0.34, 0.34, 1]) {
    const curl = Math.sin(sway * 3.4 + across * 4) * 12 - rush * 20;
    const end = { x: across * 74 + curl, y: 34 + entrance * (34 - Math.abs(across) * 8) };
    drawLimb(painter, [{ x: across * 60, y: 10 }, { x: across * 124 - curl, y: 44 }, end], SKIN, 15);
  }
  const hands = SIDES.map((side) => {
    const beat = Math.cos(turn) * side;
    const hand = handOf(side, lerpPoint(GESTURES.calm(beat), GESTURES[mood](beat), gesture));
    drawLimb(painter, [{ x: side * 30, y: -28 }, { x: hand.x * 1.05, y: hand.y / 8 - 18 }, hand], SKIN, 18);
    return hand;
  });
  drawHead(painter, bearing, turn);
  painter.sprite(deck, 0, 16);
  drawLamps(painter, bearing, 22);
  // Two arms never leave the turntables, and scratch in earnest in the second part.
  for (const side of SIDES) {
    const end = { x: side * 68 + Math.sin(turn * 2) * (part === 2 ? 20 : 6), y: -22 };
    drawLimb(painter, [{ x: side * 36, y: -24 }, { x: side * 56, y: -50 }, end], SKIN, 14);
  }
  for (const hand of hands) {
    drawHeld(painter, moment, hand);
    painter.sprite(tip, hand.x, hand.y + hand.grown * 24);
  }
  context.restore();
}

function drawHead(painter: Painter, bearing: Bearing, turn: number): void {
  const { context } = painter;
  const { mood, gesture, gaze, squash, part, sincePart } = bearing;
  const bow = mood === 'bowing' ? gesture : 0;
  const nod = Math.cos(turn * 2) * 0.03 + squash + bow * 0.16;
  context.save();
  context.translate(0, -12 + bow * 10);
  context.rotate(gaze * 0.06 + Math.cos(turn) * 0.06 * (1 - bow));
  context.scale(1 + nod, 1 - nod);
  painter.sprite(head, 0, -62);
  drawFace(painter, bearing, -56 + bow * 10, -24 + bow * 4);
  // His shades come down for the drop, and jump up again at a fright or a bow.
  const isLifted = mood === 'sorry' || mood === 'bowing';
  const down = part === 3 ? ease(sincePart, 0, 0.3) * (isLifted ? 1 - gesture : 1) : 0;
  painter.sprite(shades, 0, lerp(-102, -58, down), { scaleX: lerp(0.8, 1, down) });
  context.restore();
}
