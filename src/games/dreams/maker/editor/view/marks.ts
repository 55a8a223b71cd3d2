import { GOLD, ink, line, PLUM, slab } from '../../../../../runtime/canvas/ink.ts';
import type { Painter, Pose } from '../../../../../runtime/canvas/painter.ts';
import { boxAround, contains, inset } from '../../../../../sim/box.ts';
import type { Point } from '../../../../../sim/game.ts';
import { FULL_CIRCLE } from '../../../../../sim/math.ts';
import { sheepAt } from '../../../art/characters/sheep.ts';
import type { Tile } from '../../../rules/room/room.ts';
import { TILE } from '../../../rules/tuning.ts';
import type { Moment } from '../../../view/moment.ts';
import { sway } from '../../../view/things/motion.ts';
import { eachTileIn } from '../../../view/things/tiles.ts';
import { outcomeOf } from '../../edits/outcome.ts';
import { symbolAt } from '../../plan/layout.ts';
import type { Cell, Plan } from '../../plan/plan.ts';
import { isThing } from '../../plan/symbols.ts';
import { middleOf, WAYS } from '../camera.ts';
import { wishOf } from '../needs.ts';
import { pieceFor } from '../palette.ts';
import type { Tool } from '../piece.ts';
import type { Trail } from '../trail.ts';
import { MARKS, TOOL_PICTURES } from './art.ts';

// What the workshop draws over a room, and the game never does.

/** Draws a picture of any size so that its longer side is `units` long. */
export type DrawIcon = (picture: string, place: Point, units: number, pose?: Pose) => void;

const WINDS: Partial<Record<Tile, Point>> = { windLeft: WAYS.left, windRight: WAYS.right, updraft: WAYS.up };
const TRAIL_COLOURS = ['#fff6e6', '#ffb59a'];
/** Further out than this many units to a pixel, the grid would be a haze. */
const COARSEST_GRID = 2;

/** Faint squares to paint in, a seam between pages, and dusk outside the room. */
export function drawPaper({ context }: Painter, { state, view, unitsPerPixel }: Moment): void {
  const { columns, rows, sections } = state.level.room;
  const [left, right] = [Math.max(view.left, 0), Math.min(view.right, columns * TILE)];
  const [top, bottom] = [Math.max(view.top, 0), Math.min(view.bottom, rows * TILE)];
  context.fillStyle = '#fff6e61f';
  if (unitsPerPixel < COARSEST_GRID) {
    for (let x = Math.ceil(left / TILE) * TILE; x < right; x += TILE)
      context.fillRect(x, top, unitsPerPixel, bottom - top);
    for (let y = Math.ceil(top / TILE) * TILE; y < bottom; y += TILE)
      context.fillRect(left, y, right - left, unitsPerPixel);
  }

  context.fillStyle = '#1f144066';
  context.fillRect(view.left, view.top, view.right - view.left, top - view.top);
  context.fillRect(view.left, top, left - view.left, view.bottom - top);
  context.fillRect(right, top, view.right - right, view.bottom - top);

  const near = inset(view, -TILE);
  for (const page of sections) {
    if (page.right < near.left || page.left > near.right || page.bottom < near.top || page.top > near.bottom)
      continue;
    context.beginPath();
    // A seam between two pages belongs to the one on its right, or below it.
    context.moveTo(page.left, page.bottom);
    context.lineTo(page.left, page.top);
    context.lineTo(page.right, page.top);
    if (page.right === columns * TILE) context.lineTo(page.right, page.bottom);
    ink(context, '#fff6e6bb', 3, [10, 10]);
  }
}

/** Wind is all but unseen between its gusts, so each tile shows which way it blows. */
export function drawWindArrows({ context }: Painter, { state, view }: Moment): void {
  context.beginPath();
  eachTileIn(state.level.room, view, (tile, column, row) => {
    const way = WINDS[tile];
    if (!way) return;
    const { x, y } = middleOf({ column, row });
    const [across, down] = [way.x * 4, way.y * 4];
    context.moveTo(x - across - 2 * down, y - down - 2 * across);
    context.lineTo(x + across, y + down);
    context.lineTo(x - across + 2 * down, y - down + 2 * across);
  });
  ink(context, '#d8f4ffcc', 4);
}

export function drawTrail(painter: Painter, { view }: Moment, { steps, clouds, end }: Trail): void {
  const { context } = painter;
  const near = inset(view, -2 * TILE);
  for (const cloud of clouds)
    if (contains(near, cloud)) painter.sprite(sheepAt(0).icons.cloud, cloud.x, cloud.y + 8, { alpha: 0.5 });
  TRAIL_COLOURS.forEach((colour, seat) => {
    context.beginPath();
    for (const step of steps) {
      if (step.seat !== seat || !contains(near, step)) continue;
      const radius = step.isInAir ? 4.5 : 2.5;
      context.moveTo(step.x + radius, step.y);
      context.arc(step.x, step.y, radius, 0, FULL_CIRCLE);
    }
    ink(context, `${PLUM}99`, 3);
    context.fillStyle = colour;
    context.fill();
  });
  if (end) painter.sprite(sheepAt(0).icons.face, end.x, end.y - 22, { size: 0.8, alpha: 0.75 });
}

/** The knob at the end of each track, by which it is dragged. */
export function drawHandles(painter: Painter, { state, view }: Moment): void {
  const near = inset(view, -TILE);
  for (const marker of state.level.room.markers) {
    const { to, kind } = marker;
    if (!to || !(contains(near, to) || contains(near, marker))) continue;
    // A bed's track is drawn by the game.
    if (kind !== 'bed') {
      line(painter.context, marker, to);
      ink(painter.context, '#fff3d877', 4, [0, 14]);
    }
    painter.sprite(MARKS.handle, to.x, to.y);
  }
}

/** A thing that is left out of the room is pale, and whatever lacks something thinks of it. */
export function drawNeeds(painter: Painter, moment: Moment, plan: Plan, drawIcon: DrawIcon): void {
  const near = inset(moment.view, -2 * TILE);
  for (const need of outcomeOf(plan).needs) {
    const place = middleOf(need);
    if (!contains(near, place)) continue;
    const piece = pieceFor(symbolAt(plan, need));
    if (piece && isThing(piece.symbol) && need.kind !== 'noBell')
      drawIcon(piece.picture, place, TILE * 1.2, {
        alpha: 0.75,
        angle: sway(moment, 1.6, need.column) * 0.14,
      });
    const thought = { x: place.x + 34, y: place.y - 50 + sway(moment, 2.2, need.column) * 3 };
    painter.sprite(MARKS.thought, thought.x, thought.y);
    drawIcon(wishOf(need).picture, { x: thought.x + 1, y: thought.y - 3 }, 42);
  }
}

export function drawCursor(
  { context }: Painter,
  moment: Moment,
  cell: Cell,
  tool: Tool,
  drawIcon: DrawIcon,
): void {
  const place = middleOf(cell);
  slab(context, boxAround(place, TILE + 6 + sway(moment, 1.2) * 2), 9);
  ink(context, PLUM, 7);
  ink(context, GOLD, 3.5);
  const picture = typeof tool === 'string' ? TOOL_PICTURES[tool] : tool.picture;
  drawIcon(picture, { x: place.x + 26, y: place.y - 26 }, 30);
}
