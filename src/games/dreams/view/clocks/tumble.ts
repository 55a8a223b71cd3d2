import { ink, line, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter, Projection } from '../../../../runtime/canvas/painter.ts';
import { inset, type Box } from '../../../../sim/box.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../../sim/math.ts';
import { isTurned } from '../../rules/clocks/mirror.ts';
import { TURN_TICKS } from '../../rules/clocks/turn.ts';
import type { Moment } from '../moment.ts';

const NIGHT = '#1f1440';
const BRASS = '#eca048';
/** The plate's edges, by what they are as the room is written. */
const RAILS = { floor: '#fff3d8', ceiling: '#b4a4f8' };
/** The new side's ground is painted by degrees, up to this share of the turn, while the brass hides it. */
const PAINTED_BY = 0.62;

interface Tumble {
  /** How much of the ground to paint. */
  ground: Box;
  /** Call once the room and all in it are drawn. */
  finish: () => void;
}

/** While a room turns, it is a plate that tumbles about the middle of the view, in front of a backdrop that keeps still. */
export function beginTumble(
  painter: Painter,
  moment: Moment,
  projection: Projection,
  blend: number,
): Tumble | undefined {
  const { view, state, isMotionReduced } = moment;
  const { room, clockwork } = state.level;
  if (clockwork.turning === 0) return undefined;

  const { context } = painter;
  const share = (TURN_TICKS - clockwork.turning + blend) / TURN_TICKS;
  const tilt = Math.cos((share * FULL_CIRCLE) / 2);
  const face = Math.abs(tilt);
  const hasChangedSides = clockwork.turning <= TURN_TICKS / 2;
  const painted = hasChangedSides ? ease(share, 0.5, PAINTED_BY) : 1;
  const ground = { ...view, right: lerp(view.left, view.right, painted) };
  if (isMotionReduced) return { ground, finish: () => veil(context, view, NIGHT, ease(face, 1, 0.3)) };

  const [middle, half] = [(view.top + view.bottom) / 2, (view.bottom - view.top) / 2];
  const plate = { ...view, top: middle - half * face, bottom: middle + half * face };
  context.save();
  context.beginPath();
  context.rect(plate.left, plate.top, plate.right - plate.left, plate.bottom - plate.top);
  context.clip();
  painter.aim({ ...projection, squash: { share: face, about: middle } });

  function finish(): void {
    context.restore();
    painter.aim(projection);
    veil(context, plate, BRASS, ease(face, 0.8, 0.2) * 0.9);
    // The edge that was at the foot comes towards us, and so is the thicker.
    const wasTurned = isTurned(room) !== hasChangedSides;
    const nearness = Math.sqrt(1 - tilt * tilt);
    drawRail(context, view, middle - half * tilt, 12 * nearness, wasTurned ? RAILS.floor : RAILS.ceiling);
    drawRail(context, view, middle + half * tilt, 30 * nearness, wasTurned ? RAILS.ceiling : RAILS.floor);
  }
  return { ground, finish };
}

function drawRail(
  context: CanvasRenderingContext2D,
  view: Box,
  y: number,
  width: number,
  colour: string,
): void {
  if (width < 1) return;
  line(context, { x: view.left, y }, { x: view.right, y });
  ink(context, PLUM, width + 6);
  ink(context, colour, width);
  ink(context, BRASS, width / 2, [0, 40]);
}

function veil(context: CanvasRenderingContext2D, box: Box, colour: string, alpha: number): void {
  const { left, top, right, bottom } = inset(box, -2);
  context.globalAlpha = alpha;
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, bottom - top);
  context.globalAlpha = 1;
}

/** What is drawn next is upside down, about a height. Doing it again undoes it. */
export function overturn({ context }: Painter, about: number): void {
  context.transform(1, 0, 0, -1, 0, 2 * about);
}
