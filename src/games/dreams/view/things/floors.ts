import { GOLD, ink, PLUM, slab } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, inset } from '../../../../sim/box.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { clamp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { THINGS } from '../../art/things/index.ts';
import { BELT_SPEED, BISCUIT_SECONDS, TILE, TOPPLE_SECONDS } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { boing, sway } from './motion.ts';
import type { Stretch } from './tiles.ts';

const BLOCKS = [THINGS.blockA, THINGS.blockZ, THINGS.blockStar];
/** The width of its picture, which is stretched to fit. */
const MATTRESS_WIDTH = 136;
const WHEELS = ['#ff9fc0', GOLD, '#7cc8f8'];

export function drawMattress(painter: Painter, moment: Moment, stretch: Stretch): void {
  let age = Infinity;
  for (let x = stretch.left + TILE / 2; x < stretch.right; x += TILE)
    age = Math.min(age, moment.since('sprang', { x, y: stretch.top }));
  const width = stretch.right - stretch.left;
  const size = width / MATTRESS_WIDTH;
  const middle = stretch.left + width / 2;
  // It never quite rests, so that it looks springy before he has tried it.
  const dip = boing(moment, age) * 17 + sway(moment, 0.9) * 1.5;

  for (let x = stretch.left + TILE / 2; x < stretch.right; x += TILE)
    painter.sprite(THINGS.coil, x, stretch.bottom + 1, { pivot: 1, scaleY: 1 - dip / 28 });
  painter.sprite(THINGS.mattress, middle, stretch.top - 8 + dip, { size, scaleY: 1 / size });
  painter.sprite(THINGS.lift, middle, stretch.top - 30 + dip * 2, { alpha: 0.8 });
}

export function drawBelt({ context }: Painter, moment: Moment, stretch: Stretch): void {
  const way = stretch.tile === 'beltRight' ? 1 : -1;
  const travelled = moment.isMotionReduced ? 0 : moment.levelTicks * TICK_SECONDS * BELT_SPEED * way;
  const y = stretch.top + TILE / 2;

  slab(context, inset(stretch, 1), 15, '#32b0ac');
  ink(context);
  // The path runs clockwise, so its top goes to the right.
  slab(context, inset(stretch, 5), 11);
  context.lineDashOffset = -travelled;
  ink(context, '#c8fff0', 3, [7, 13]);
  context.lineDashOffset = 0;
  slab(context, inset(stretch, 9), 8, '#43306e');
  ink(context, PLUM, 2);

  for (let x = stretch.left + TILE / 2; x < stretch.right; x += TILE) {
    context.beginPath();
    context.arc(x, y, 10.5, 0, FULL_CIRCLE);
    context.fillStyle = WHEELS[Math.floor(x / TILE) % WHEELS.length] ?? GOLD;
    context.fill();
    ink(context, PLUM, 2);
    context.beginPath();
    context.moveTo(x - way * 5, y);
    context.lineTo(x + way * 5, y);
    context.moveTo(x + way, y - 4.5);
    context.lineTo(x + way * 5.5, y);
    context.lineTo(x + way, y + 4.5);
    ink(context, PLUM, 2.5);
    if (x + TILE > stretch.right) continue;
    // A roller between each pair of arrows, with a peg that shows it turning.
    const roller = boxAround({ x: x + TILE / 2, y }, 13);
    const peg = { x: x + TILE / 2 + Math.cos(travelled / 10) * 3, y: y + Math.sin(travelled / 10) * 3 };
    slab(context, roller, 6.5, '#9172e8');
    slab(context, boxAround(peg, 4), 2, '#ffffff');
  }
}

export function drawBiscuit(painter: Painter, moment: Moment, column: number, row: number): void {
  const { biscuits, room } = moment.state.level;
  const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
  const age = (biscuits[row * room.columns + column] ?? -1) * TICK_SECONDS;
  const { crumble, regrow } = BISCUIT_SECONDS;

  if (age < crumble - TICK_SECONDS / 2) {
    const strain = Math.max(age / crumble, 0);
    const shake = moment.isMotionReduced ? 0 : Math.sin(moment.time * 55 + column * 2) * strain;
    const pose = { angle: shake * 0.07 };
    painter.sprite(THINGS.biscuit, x + shake * 2, y, pose);
    if (age >= 0)
      painter.sprite(THINGS.cracks, x + shake * 2, y, { ...pose, scaleX: Math.min(0.5 + strain, 1) });
    return;
  }

  const grown = clamp((age - crumble) / regrow, 0, 1);
  slab(painter.context, { left: x - 17, right: x + 17, top: y - 17, bottom: y + 17 }, 7);
  ink(painter.context, '#ffdca877', 2, [4, 6]);
  painter.sprite(THINGS.biscuit, x, y, { scaleX: grown * 0.8, alpha: grown * 0.35 });
}

export function drawToyBlock(painter: Painter, { state }: Moment, column: number, row: number): void {
  const { broken, loose, room } = state.level;
  const index = row * room.columns + column;
  if (broken.includes(index)) return;
  const dropped = (((loose[index] ?? 0) * TICK_SECONDS) / TOPPLE_SECONDS) ** 2;
  const picture = BLOCKS[(column + row * 2) % BLOCKS.length] ?? THINGS.blockA;
  // Stacked a little crooked, as by a child, so that they ask to be knocked down.
  const angle = Math.sin(column * 5 + row * 2.3) * (0.06 + dropped * 0.5);
  painter.sprite(picture, (column + 0.5) * TILE, (row + 0.5 + dropped * 0.7) * TILE, { angle });
}
