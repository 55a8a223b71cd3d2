import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { times } from '../../../../sim/lists.ts';
import { lerp } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Bearing } from './bearing.ts';

// The mane is traced rather than pictured: it has to ripple and change colour, and flat fills cost
// far less than turning bitmaps as big as the screen.

interface Lock {
  /** Radians below level, on her right. */
  heading: number;
  length: number;
  width: number;
  fill: string;
}

/** From back to front. */
const LOCKS: readonly Lock[] = [
  { heading: -1.05, length: 270, width: 52, fill: '#170f3a' },
  { heading: -0.5, length: 430, width: 62, fill: '#170f3a' },
  { heading: 0.46, length: 510, width: 64, fill: '#170f3a' },
  { heading: -0.04, length: 490, width: 62, fill: '#211650' },
];
const JOINTS = 16;
/** The joints at which the fur parts into a new tuft, on each edge. */
const PARTINGS = { upper: [0, 3, 6, 9], lower: [0, 2, 4, 6, 8, 10] };

/** A place on any lock: a joint, and a share of the way from the spine to the lower edge, or the upper if negative. */
interface Mark {
  joint: number;
  across: number;
}

const mark = (joint: number, across: number): Mark => ({ joint, across });

/** The strokes of one edge, from root to tip: a tuft after each parting, and then the long point. */
function edgeOf(partings: number[], across: number): Mark[][] {
  return partings.flatMap((from, index) => {
    const root = mark(from, 0.8 * across);
    const to = partings[index + 1];
    if (!to) return [[root, ...[11, 13, 14, JOINTS].map((joint) => mark(joint, 0.9 * across))]];
    const tip = mark(to + 1, 1.3 * across);
    return [
      [root, mark(to - 1, 1.05 * across), tip],
      [tip, mark(to + 1, across), mark(to, 0.8 * across)],
    ];
  });
}

/** A sliver of shine between two joints. */
function streakOf(from: number, to: number, across: number) {
  const between = times(to - from - 1, (index) => from + index + 1);
  const swelling = (joint: number) => 0.26 * Math.sin((Math.PI * (joint - from)) / (to - from));
  return {
    start: mark(from, across),
    out: [...between, to].map((joint) => mark(joint, across)),
    back: [...between.toReversed(), from].map((joint) => mark(joint, across + swelling(joint))),
  };
}

const OUTLINE = [
  ...edgeOf(PARTINGS.upper, -1),
  ...edgeOf(PARTINGS.lower, 1)
    .map((stroke) => stroke.toReversed())
    .toReversed(),
].map((stroke) => stroke.slice(1));
const STREAKS = [streakOf(3, 15, -0.5), streakOf(4, 10, 0.05)];
/** Neighbouring locks have their stars a joint apart. */
const STARS = [0, 1].map((shift) => [
  mark(6 + shift, 0.4),
  mark(8 + shift, -0.1),
  mark(10 + shift, 0.45),
  mark(12 + shift, 0),
]);

/** The lock being drawn, bent afresh for each. A joint's `rib` goes from the spine to the lower edge. */
const spine = times(JOINTS + 1, () => ({ x: 0, y: 0, ribX: 0, ribY: 0 }));

function bend(lock: Lock, { drift, roar, droop, wince }: Bearing, phase: number): void {
  const stride = (lock.length * (1 + 0.1 * roar - 0.08 * droop - 0.14 * wince)) / JOINTS;
  let x = 10;
  let y = 0;
  let along = 0;
  for (const joint of spine) {
    const wave = 0.36 * Math.sin(along * 6.5 - drift * 1.1 + phase) * Math.sqrt(along);
    const flick = -1.5 * along ** 4 * (1 - droop);
    const heading = lock.heading + wave + flick + (0.8 * droop - 0.25 * roar) * along;
    const width = lock.width * Math.sin(Math.PI * lerp(0.08, 1, along));
    joint.x = x;
    joint.y = y;
    joint.ribX = -Math.sin(heading) * width;
    joint.ribY = Math.cos(heading) * width;
    x += Math.cos(heading) * stride;
    y += Math.sin(heading) * stride;
    along += 1 / JOINTS;
  }
}

function xOf({ joint, across }: Mark): number {
  const at = spine[joint];
  return at ? at.x + at.ribX * across : 0;
}

function yOf({ joint, across }: Mark): number {
  const at = spine[joint];
  return at ? at.y + at.ribY * across : 0;
}

/** Curves smoothly on from where the path is, bending toward each mark and ending on the last. */
function flow(context: CanvasRenderingContext2D, marks: Mark[]): void {
  for (let index = 1; index < marks.length; index++) {
    const toward = marks[index - 1];
    const next = marks[index];
    if (!toward || !next) return;
    const x = xOf(toward);
    const y = yOf(toward);
    const share = index === marks.length - 1 ? 1 : 0.5;
    context.quadraticCurveTo(x, y, lerp(x, xOf(next), share), lerp(y, yOf(next), share));
  }
}

/** Drawn about the middle of her mask. */
export function drawMane(painter: Painter, bearing: Bearing): void {
  const { context } = painter;
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    context.lineJoin = 'round';
    context.lineWidth = 2.5;
    context.strokeStyle = bearing.temper.rim;
    LOCKS.forEach((lock, index) => {
      bend(lock, bearing, lock.heading * 1.2 + side * 0.3);
      context.beginPath();
      for (const stroke of OUTLINE) flow(context, stroke);
      context.fillStyle = lock.fill;
      context.fill();
      context.stroke();
      context.beginPath();
      for (const { start, out, back } of STREAKS) {
        context.moveTo(xOf(start), yOf(start));
        flow(context, out);
        flow(context, back);
      }
      context.fillStyle = bearing.temper.streak;
      context.fill();
      for (const star of STARS[index % 2] ?? []) {
        const phase = (star.joint - (index % 2)) * 2 + index + side;
        const scaleX = 0.65 + 0.3 * Math.sin(bearing.drift * 1.5 + phase);
        painter.sprite(LUNAFUR.spark, xOf(star), yOf(star), { scaleX });
      }
    });
    context.restore();
  }
}
