import { boxOn, contains, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { isBlockThere } from '../clocks/beat.ts';
import { plankAt } from '../fair/plank.ts';
import { SEE_SAW } from '../fair/tuning.ts';
import { bedAt, bedsIn } from '../room/beds.ts';
import { tileAt, type Tile } from '../room/room.ts';
import type { Body, Footing, Level } from '../state.ts';
import { lengthOf, trainAt, trainsIn } from '../train/timetable.ts';
import { BED, BISCUIT_SECONDS, BODY, CLOUD, CORNER_SLIP, HEAD, TILE } from '../tuning.ts';
import { isInBloom, isLit } from '../woods/soaked.ts';

/** A rising bed may come this far up past the feet in a tick and still catch them. */
const BED_CATCH = 4;

export function bodyBox(feet: Point): Box {
  return boxOn(feet, BODY.width, BODY.height);
}

export function sectionAt({ room }: Level, point: Point): number {
  return room.sections.findIndex((section) => contains(section, point));
}

export function isSolid(level: Level, column: number, row: number): boolean {
  const tile = tileAt(level.room, column, row);
  const index = row * level.room.columns + column;
  switch (tile) {
    case 'solid':
    case 'mattress':
    case 'beltLeft':
    case 'beltRight':
      return true;
    case 'biscuit':
      return (level.biscuits[index] ?? 0) < toTicks(BISCUIT_SECONDS.crumble);
    case 'toyBlock':
      return !level.broken.includes(index);
    case 'tickBlock':
    case 'tockBlock':
      return isBlockThere(level, tile, index);
    case 'shadow':
      return !isLit(level, index);
    case 'sunGate':
    case 'moonGate':
    case 'fightGate':
      return !level.gates[sectionAt(level, { x: column * TILE, y: row * TILE })]?.[tile];
    default:
      return false;
  }
}

/** Whether any tile that a box reaches into passes a test. */
export function someTile(box: Box, test: (column: number, row: number) => boolean): boolean {
  for (let row = Math.floor(box.top / TILE); row * TILE < box.bottom; row++) {
    for (let column = Math.floor(box.left / TILE); column * TILE < box.right; column++) {
      if (test(column, row)) return true;
    }
  }
  return false;
}

export function eachTile(box: Box, visit: (column: number, row: number) => void): void {
  someTile(box, (column, row) => {
    visit(column, row);
    return false;
  });
}

export function isBlocked(level: Level, box: Box): boolean {
  return someTile(box, (column, row) => isSolid(level, column, row));
}

export function touches({ room }: Level, box: Box, tile: Tile): boolean {
  return someTile(box, (column, row) => tileAt(room, column, row) === tile);
}

function fits(level: Level, x: number, y: number): boolean {
  return !isBlocked(level, bodyBox({ x, y }));
}

/** Moves sideways up to a wall. Feet that only just miss a ledge are lifted onto it. */
export function moveAcross(level: Level, body: Body, distance: number): void {
  const x = body.x + distance;
  const ledge = Math.floor(body.y / TILE) * TILE;
  if (fits(level, x, body.y)) body.x = x;
  else if (body.y - ledge <= CORNER_SLIP && body.speedY >= 0 && fits(level, x, ledge)) {
    body.x = x;
    body.y = ledge;
  } else {
    const edge = x + (Math.sign(distance) * BODY.width) / 2;
    body.x =
      distance > 0
        ? Math.floor(edge / TILE) * TILE - BODY.width / 2
        : Math.ceil(edge / TILE) * TILE + BODY.width / 2;
    if (body.speedX * distance > 0) body.speedX = 0;
  }
}

/** Moves up to a ceiling. A head that only just clips a corner slips round it. */
export function moveUp(level: Level, body: Body, distance: number): void {
  const y = body.y - distance;
  for (let slip = 0; slip <= CORNER_SLIP; slip += 2) {
    for (const x of [body.x + slip, body.x - slip]) {
      if (!fits(level, x, y)) continue;
      body.x = x;
      body.y = y;
      return;
    }
  }
  body.y = Math.ceil((y - BODY.height) / TILE) * TILE + BODY.height;
  body.speedY = 0;
}

/** Moves down to the first thing that can be stood on. It tests the whole way, so no floor is too thin. */
export function moveDown(level: Level, body: Body, distance: number): void {
  let y = body.y + distance;
  let footing: Footing | null = null;

  function land(top: Point, width: number, slack: number, on: Footing): void {
    const isOver = Math.abs(body.x - top.x) < (width + BODY.width) / 2;
    if (!isOver || top.y < body.y - slack || top.y > y || !fits(level, body.x, top.y)) return;
    y = top.y;
    footing = on;
  }

  // Solid ground comes last, so that it wins a tie and refills the clouds.
  for (const head of level.heads)
    if (head.seat !== body.seat) land(head, HEAD.width, 0, { on: 'head', seat: head.seat });
  for (const cloud of level.clouds) land(cloud, CLOUD.width, 0, { on: 'cloud', id: cloud.id });
  bedsIn(level.room).forEach((bed, index) => {
    const track = Math.abs((bed.to ?? bed).x - bed.x);
    if (Math.abs(body.x - bed.x) < track + BED.width + BODY.width)
      land(bedAt(bed, level.ticks), BED.width, BED_CATCH, { on: 'bed', index });
  });
  trainsIn(level.room).forEach((train, index) => {
    if (Math.abs(body.y - train.floor) < 2 * TILE)
      land(trainAt(train, level.trains[index] ?? 0), lengthOf(train), 0, { on: 'train', index });
  });
  for (const seeSaw of level.fair.seeSaws)
    land(plankAt(seeSaw, body.x), SEE_SAW.length, SEE_SAW.grip, { on: 'seeSaw' });
  const row = Math.ceil(body.y / TILE);
  const soles = { ...bodyBox(body), top: row * TILE, bottom: row * TILE + 1 };
  if (
    someTile(
      soles,
      (column) =>
        isSolid(level, column, row) ||
        tileAt(level.room, column, row) === 'shelf' ||
        isInBloom(level, column, row),
    )
  ) {
    land({ x: body.x, y: row * TILE }, 0, 0, { on: 'tile' });
  }

  body.y = y;
  body.footing = footing;
  if (body.footing) body.speedY = 0;
}
