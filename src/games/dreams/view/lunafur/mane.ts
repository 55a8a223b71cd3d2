import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../sim/game.ts';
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
/** Each is a joint, and a share of the way from the spine to the edge. */
const STARS = [
  [6, 0.4],
  [8, -0.1],
  [10, 0.45],
  [12, 0],
] as const;

type Joint = Point & { heading: number };
/** Finds a place on a lock. `across` is -1 on its upper edge and 1 on its lower. */
type Chart = (joint: number, across: number) => Point;

function chartOf(lock: Lock, { drift, roar, droop, wince }: Bearing, phase: number): Chart {
  const stride = (lock.length * (1 + 0.1 * roar - 0.08 * droop - 0.14 * wince)) / JOINTS;
  const spine: Joint[] = [];
  let [x, y] = [10, 0];
  for (let joint = 0; joint <= JOINTS; joint++) {
    const along = joint / JOINTS;
    const wave = 0.36 * Math.sin(along * 6.5 - drift * 1.1 + phase) * along ** 0.5;
    const flick = -1.5 * along ** 4 * (1 - droop);
    const heading = lock.heading + wave + flick + (0.8 * droop - 0.25 * roar) * along;
    spine.push({ x, y, heading });
    x += Math.cos(heading) * stride;
    y += Math.sin(heading) * stride;
  }
  return (joint, across) => {
    const at = spine[joint] ?? { x, y, heading: 0 };
    const offset = across * lock.width * Math.sin(Math.PI * lerp(0.08, 1, joint / JOINTS));
    return { x: at.x - Math.sin(at.heading) * offset, y: at.y + Math.cos(at.heading) * offset };
  };
}

/** Curves smoothly on from where the path is, bending toward each point and ending on the last. */
function flow(context: CanvasRenderingContext2D, points: Point[]): void {
  for (const [index, { x, y }] of points.entries()) {
    const next = points[index + 1];
    if (!next) return;
    const share = index === points.length - 2 ? 1 : 0.5;
    context.quadraticCurveTo(x, y, lerp(x, next.x, share), lerp(y, next.y, share));
  }
}

/** The strokes of one edge, from root to tip: a tuft after each parting, and then the long point. */
function edgeOf(chart: Chart, partings: number[], across: number): Point[][] {
  return partings.flatMap((from, index) => {
    const root = chart(from, 0.8 * across);
    const to = partings[index + 1];
    if (!to) return [[root, ...[11, 13, 14, JOINTS].map((joint) => chart(joint, 0.9 * across))]];
    const tip = chart(to + 1, 1.3 * across);
    return [
      [root, chart(to - 1, 1.05 * across), tip],
      [tip, chart(to + 1, across), chart(to, 0.8 * across)],
    ];
  });
}

function traceLock(context: CanvasRenderingContext2D, chart: Chart): void {
  const back = edgeOf(chart, PARTINGS.lower, 1).map((stroke) => stroke.toReversed());
  context.beginPath();
  for (const stroke of [...edgeOf(chart, PARTINGS.upper, -1), ...back.toReversed()])
    flow(context, stroke.slice(1));
}

/** Adds a sliver of shine between two joints. */
function traceStreak(
  context: CanvasRenderingContext2D,
  chart: Chart,
  from: number,
  to: number,
  across: number,
): void {
  const between = Array.from({ length: to - from - 1 }, (_, index) => from + index + 1);
  const start = chart(from, across);
  context.moveTo(start.x, start.y);
  const swelling = (joint: number) => 0.26 * Math.sin((Math.PI * (joint - from)) / (to - from));
  flow(
    context,
    [...between, to].map((joint) => chart(joint, across)),
  );
  flow(
    context,
    [...between.toReversed(), from].map((joint) => chart(joint, across + swelling(joint))),
  );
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
    for (const [index, lock] of LOCKS.entries()) {
      const chart = chartOf(lock, bearing, lock.heading * 1.2 + side * 0.3);
      traceLock(context, chart);
      context.fillStyle = lock.fill;
      context.fill();
      context.stroke();
      context.beginPath();
      traceStreak(context, chart, 3, 15, -0.5);
      traceStreak(context, chart, 4, 10, 0.05);
      context.fillStyle = bearing.temper.streak;
      context.fill();
      for (const [joint, across] of STARS) {
        const { x, y } = chart(joint + (index % 2), across);
        const scaleX = 0.65 + 0.3 * Math.sin(bearing.drift * 1.5 + joint * 2 + index + side);
        painter.sprite(LUNAFUR.spark, x, y, { scaleX });
      }
    }
    context.restore();
  }
}
