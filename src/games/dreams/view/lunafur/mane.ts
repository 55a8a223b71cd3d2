import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../sim/game.ts';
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
  { heading: -0.95, length: 270, width: 36, fill: '#1a1140' },
  { heading: -0.52, length: 400, width: 44, fill: '#1a1140' },
  { heading: 0.52, length: 520, width: 52, fill: '#1a1140' },
  { heading: 0.02, length: 520, width: 50, fill: '#1a1140' },
  { heading: -0.25, length: 370, width: 38, fill: '#261a58' },
  { heading: 0.3, length: 410, width: 42, fill: '#261a58' },
];
const JOINTS = 36;
const STARRY_JOINTS = [14, 19, 25];

type Joint = Point & { heading: number };

function spineOf(lock: Lock, { drift, roar, droop, wince }: Bearing, phase: number): Joint[] {
  const stride = (lock.length * (1 + 0.1 * roar - 0.08 * droop - 0.14 * wince)) / JOINTS;
  const spine: Joint[] = [];
  let [x, y] = [20, 0];
  for (let joint = 0; joint <= JOINTS; joint++) {
    const along = joint / JOINTS;
    const wave = 0.42 * Math.sin(along * 7.5 - drift * 1.1 + phase) * along ** 0.5;
    const curl = -4.2 * along ** 6 * (1 - 0.7 * roar);
    const heading = lock.heading + wave + curl + (0.9 * droop - 0.25 * roar) * along;
    spine.push({ x, y, heading });
    x += Math.cos(heading) * stride;
    y += Math.sin(heading) * stride;
  }
  return spine;
}

/** Outlines a band along a spine, between two distances from it, tapering to its tip. */
function traceBand(context: CanvasRenderingContext2D, spine: Joint[], from: number, to: number): void {
  const edge = (reach: number) =>
    spine.map(({ x, y, heading }, joint) => {
      const offset = reach * Math.sin(Math.PI * (0.12 + (0.88 * joint) / JOINTS)) ** 1.3 || 0;
      return { x: x - Math.sin(heading) * offset, y: y + Math.cos(heading) * offset };
    });
  context.beginPath();
  for (const { x, y } of [...edge(from), ...edge(to).toReversed()]) context.lineTo(x, y);
}

/** Drawn about the middle of her mask. */
export function drawMane(painter: Painter, bearing: Bearing): void {
  const { context } = painter;
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    context.lineJoin = 'round';
    context.lineWidth = 3;
    context.strokeStyle = bearing.temper.rim;
    for (const [index, lock] of LOCKS.entries()) {
      const spine = spineOf(lock, bearing, lock.heading * 1.6 + side * 0.35);
      traceBand(context, spine, -lock.width, lock.width);
      context.fillStyle = lock.fill;
      context.fill();
      context.stroke();
      traceBand(context, spine, -0.72 * lock.width, -0.4 * lock.width);
      context.fillStyle = bearing.temper.streak;
      context.fill();
      for (const joint of STARRY_JOINTS) {
        const star = spine[joint + (index % 3)];
        const scaleX = 0.6 + 0.3 * Math.sin(bearing.drift * 1.5 + joint * 2 + index + side);
        if (star) painter.sprite(LUNAFUR.spark, star.x, star.y + (joint % 2 ? 2 : 16), { scaleX });
      }
    }
    context.restore();
  }
}
