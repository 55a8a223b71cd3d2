import type { Point } from '../../../../sim/game.ts';
import { bedsIn } from '../../rules/room/beds.ts';
import { tileAt, type Room, type Tile } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';

const GROUND = new Set<Tile>([
  'solid',
  'mattress',
  'biscuit',
  'toyBlock',
  'beltLeft',
  'beltRight',
  'tickBlock',
  'tockBlock',
  'shadow',
]);
// In tiles: how early a brink is noticed, and how far across, up and down from it a landing is looked for.
const NOTICE = 5;
const FURTHEST = 15;
const HIGHEST = 4;
const LOWEST = 8;
/** Ground that rises or falls by no more than this is the same ground. */
const STEP = 2;

export const isUpward = ({ rows, columns }: Room): boolean => rows > columns;

/** A bed counts all along its track, or the camera would go to and fro with it. */
function isOnTrack(room: Room, column: number, row: number): boolean {
  const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
  const isBetween = (value: number, a: number, b: number) => (value - a) * (value - b) <= 0;
  return bedsIn(room).some(
    (bed) => isBetween(x, bed.x, (bed.to ?? bed).x) && isBetween(y, bed.y, (bed.to ?? bed).y),
  );
}

function isFoothold(room: Room, column: number, row: number): boolean {
  const tile = tileAt(room, column, row);
  const isTop = GROUND.has(tile) && !GROUND.has(tileAt(room, column, row - 1));
  return isTop || tile === 'shelf' || tile === 'moonflower' || isOnTrack(room, column, row);
}

/** The row of a column's foothold that is nearest to `row`. */
function footholdNear(room: Room, column: number, row: number, up: number, down: number): number | undefined {
  for (let away = 0; away <= Math.max(up, down); away++) {
    if (away <= down && isFoothold(room, column, row + away)) return row + away;
    if (away <= up && isFoothold(room, column, row - away)) return row - away;
  }
  return undefined;
}

/** What he would come down on if he dropped from here, unless it is a long way down. */
export function floorBelow(room: Room, { x, y }: Point): Point | undefined {
  const row = footholdNear(room, Math.floor(x / TILE), Math.ceil(y / TILE), 0, LOWEST);
  return row === undefined ? undefined : { x, y: row * TILE };
}

const topOf = (column: number, row: number): Point => ({ x: (column + 0.5) * TILE, y: row * TILE });

/** The first foothold past a brink, no more than `down` below it. A wall ends the search. */
function footholdAcross(
  room: Room,
  brink: number,
  row: number,
  heading: number,
  down: number,
): Point | undefined {
  for (let column = brink; Math.abs(column - brink) < FURTHEST; column += heading) {
    const isWall = GROUND.has(tileAt(room, column, row - 1));
    const found = footholdNear(room, column, row, HIGHEST, isWall ? 0 : down);
    if (isWall || found !== undefined) return topOf(column, found ?? row);
  }
  return undefined;
}

/**
 * Where he may land next, the nearest last: the ground a jump ahead, or else the far side of a gap and any lower
 * ground in it. Over a gap with no end in sight, it is the far distance.
 */
export function landingsAhead(room: Room, feet: Point, heading: number): Point[] {
  const [start, level] = [Math.floor(feet.x / TILE), Math.round(feet.y / TILE)];
  let [column, row] = [start, level];
  for (; ; column += heading) {
    const next = footholdNear(room, column, row, STEP, STEP);
    if (next === undefined || next > level + STEP) break;
    row = next;
    if (Math.abs(column - start) >= NOTICE) return [topOf(column, row)];
  }

  // On a climb, lower ground is where he has come from.
  const landings = (isUpward(room) ? [STEP] : [STEP, LOWEST]).flatMap(
    (down) => footholdAcross(room, column, Math.min(row, level), heading, down) ?? [],
  );
  return landings.length > 0 ? landings : [topOf(column + heading * FURTHEST, row)];
}
