import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { SIDES, type Bearing } from './bearing.ts';

// The mane is traced rather than pictured, because it has to ripple, bristle and wilt.

/** The length of each lock, from her ears down to her shoulders. */
const LOCKS = [112, 142, 166, 178, 180, 170];
/** Angles are radians round from the top of her head: where the first lock starts, and the width of each. */
const CROWN = 0.4;
const LOCK_ANGLE = 0.31;

/** Licks outward and up like a flame. `sway` swings its tip down. */
function traceLock(
  context: CanvasRenderingContext2D,
  side: number,
  from: number,
  length: number,
  sway: number,
): void {
  const hollow = side * (from + 0.08);
  const tip = side * (from - 0.04 + sway);
  const belly = side * (from + 0.24 + sway / 3);
  const parting = side * (from + LOCK_ANGLE);
  context.quadraticCurveTo(
    0.88 * length * Math.sin(hollow),
    -0.88 * length * Math.cos(hollow),
    length * Math.sin(tip),
    -length * Math.cos(tip),
  );
  context.quadraticCurveTo(
    length * Math.sin(belly),
    -length * Math.cos(belly),
    0.78 * length * Math.sin(parting),
    -0.78 * length * Math.cos(parting),
  );
}

/** A round curl of the same length, which overlaps the next. */
function traceCurl(
  context: CanvasRenderingContext2D,
  side: number,
  from: number,
  length: number,
  sway: number,
): void {
  const parting = side * (from + LOCK_ANGLE);
  const [rise, fall] = [side * (from - 0.06 + sway), side * (from + LOCK_ANGLE + 0.06 + sway)];
  context.bezierCurveTo(
    length * Math.sin(rise),
    -length * Math.cos(rise),
    length * Math.sin(fall),
    -length * Math.cos(fall),
    0.78 * length * Math.sin(parting),
    -0.78 * length * Math.cos(parting),
  );
}

const TRACES = { flames: traceLock, curls: traceCurl };

/** Drawn about the middle of her mask. */
export function drawMane({ context }: Painter, { guise, temper, drift, roar, droop, wince }: Bearing): void {
  const reach = temper.reach * (1 + 0.2 * roar - 0.06 * droop - 0.14 * wince);
  const trace = TRACES[guise.mane];
  context.beginPath();
  for (const side of SIDES) {
    context.moveTo(0, 0);
    for (let lock = 0; lock < LOCKS.length; lock++) {
      const wave = drift * temper.pace + lock * 1.1 + side;
      const length = (LOCKS[lock] ?? 0) * reach + 6 * Math.cos(wave);
      trace(
        context,
        side,
        CROWN + lock * LOCK_ANGLE,
        length,
        0.06 * Math.sin(wave) + 0.36 * droop * guise.fury,
      );
    }
  }
  context.fillStyle = temper.fur;
  context.fill();
  context.strokeStyle = temper.rim;
  context.lineWidth = 2;
  context.stroke();
}
