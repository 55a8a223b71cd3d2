import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../../sim/game.ts';
import { ease, lerp, lerpPoint } from '../../../../../sim/math.ts';
import note from '../../../art/funky/confetti-note.svg';
import sequin from '../../../art/funky/confetti-sequin.svg';
import { SCRATCH } from '../../../audio/calls.ts';
import type { Moment } from '../../../view/moment.ts';
import { drawFace } from '../show/faces.ts';
import type { Star } from '../show/index.ts';
import { drawBendyLimb } from '../show/limbs.ts';
import { drawHeld, drawLamps } from '../show/parts.ts';
import type { Manner, Mood } from '../show/performer.ts';
import { FLING } from '../show/sounds.ts';
import deck from './art/deck.svg';
import head from './art/dj-head.svg';
import shades from './art/dj-shades.svg';
import tip from './art/dj-tip.svg';
import { BEAT } from './beat.ts';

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

function drawDj(painter: Painter, moment: Moment, manner: Manner): void {
  const { context } = painter;
  const { seconds, time, entrance, mood, gesture, part, handOf } = manner;
  const place = lerpPoint({ x: manner.x, y: moment.state.field.groundY - AFAR.up }, manner, entrance);
  const scale = lerp(AFAR.scale, 1, entrance);
  const turn = moment.isMotionReduced ? 0 : (seconds / BEAT) * Math.PI;
  const lean = manner.rush * 0.3;

  context.save();
  context.translate(place.x, place.y);
  context.scale(scale, scale);
  for (const across of [-1, -0.34, 0.34, 1]) {
    const curl = Math.sin(time * 3.4 + across * 4) * 12 - lean * 20;
    const end = { x: across * 74 + curl, y: 34 + entrance * (34 - Math.abs(across) * 8) };
    drawBendyLimb(painter, [{ x: across * 60, y: 10 }, { x: across * 124 - curl, y: 44 }, end], SKIN, 15);
  }
  const hands = SIDES.map((side) => {
    const beat = Math.cos(turn) * side;
    const hand = handOf(side, lerpPoint(GESTURES.calm(beat), GESTURES[mood](beat), gesture));
    drawBendyLimb(
      painter,
      [{ x: side * 30, y: -28 }, { x: hand.x * 1.05, y: hand.y / 8 - 18 }, hand],
      SKIN,
      18,
    );
    return hand;
  });
  drawHead(painter, manner, turn);
  painter.sprite(deck, 0, 16);
  drawLamps(painter, manner, 22);
  // Two arms never leave the turntables, and scratch in earnest in the second part.
  for (const side of SIDES) {
    const end = { x: side * 68 + Math.sin(turn * 2) * (part === 2 ? 20 : 6), y: -22 };
    drawBendyLimb(painter, [{ x: side * 36, y: -24 }, { x: side * 56, y: -50 }, end], SKIN, 14);
  }
  for (const hand of hands) {
    drawHeld(painter, moment, hand);
    painter.sprite(tip, hand.x, hand.y + hand.grown * 24);
  }
  context.restore();
}

function drawHead(painter: Painter, manner: Manner, turn: number): void {
  const { context } = painter;
  const { mood, gesture, gaze, squash, bow, part, sincePart } = manner;
  const nod = Math.cos(turn * 2) * 0.03 + squash + bow * 0.16;
  context.save();
  context.translate(0, -12 + bow * 10);
  context.rotate(gaze * 0.06 + Math.cos(turn) * 0.06 * (1 - bow));
  context.scale(1 + nod, 1 - nod);
  painter.sprite(head, 0, -62);
  drawFace(painter, manner, -56 + bow * 10, -24 + bow * 4);
  // His shades come down for the drop, and jump up again at a fright or a bow.
  const isLifted = mood === 'sorry' || mood === 'bowing';
  const down = part === 3 ? ease(sincePart, 0, 0.3) * (isLifted ? 1 - gesture : 1) : 0;
  painter.sprite(shades, 0, lerp(-102, -58, down), { scaleX: lerp(0.8, 1, down) });
  context.restore();
}

/** His tune is the stage's to play, by the stop's own clock. */
export const DJ: Star = {
  draw: drawDj,
  pictures: [deck, head, shades, tip],
  confetti: [note, sequin],
  call: SCRATCH.sound,
  throwSound: FLING,
  notices: ['djHangs', 'djScratches', 'djDrops'],
};
