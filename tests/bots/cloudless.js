import { tileAt } from '../../src/games/dreams/rules/room/room.ts';
import * as tuning from '../../src/games/dreams/rules/tuning.ts';

const {
  APEX_SPEED,
  BED,
  BODY,
  CORNER_SLIP,
  COYOTE_SECONDS,
  FASTEST_FALL,
  GRAVITY,
  RUN_SPEED,
  TILE,
  WIND_SPEED,
} = tuning;
const FLOORS = new Set([
  'solid',
  'shelf',
  'mattress',
  'biscuit',
  'toyBlock',
  'beltLeft',
  'beltRight',
  'thorns',
  'updraft',
]);

/** Every place that he could leap from, with the speed of the leap. Gates count as open. */
function footholds(room) {
  const places = [];
  for (const [index, tile] of room.tiles.entries()) {
    const [column, row] = [index % room.columns, Math.floor(index / room.columns)];
    if (!FLOORS.has(tile) || tileAt(room, column, row - 1) === 'solid') continue;
    places.push({
      x: (column + 0.5) * TILE,
      y: row * TILE,
      width: TILE,
      leap: tile === 'mattress' ? tuning.SPRING_SPEED : tuning.JUMP_SPEED,
    });
  }
  for (const { x, y, to } of room.markers.filter(({ kind }) => kind === 'bed')) {
    for (let share = 0; share <= 1; share += 1 / 32) {
      places.push({
        x: x + (to.x - x) * share,
        y: y + (to.y - y) * share - TILE / 2,
        width: BED.width,
        leap: tuning.JUMP_SPEED,
      });
    }
  }
  return places;
}

function canLeap(from, to, windy) {
  const height = from.leap ** 2 / (2 * GRAVITY) + APEX_SPEED ** 2 / GRAVITY + CORNER_SLIP;
  const drop = height - (from.y - to.y);
  if (drop < 0) return false;
  const seconds =
    COYOTE_SECONDS +
    (from.leap + 2 * APEX_SPEED) / GRAVITY +
    drop / FASTEST_FALL +
    FASTEST_FALL / (2 * GRAVITY);
  const hasWind = windy.some((x) => (x - from.x) * (x - to.x) <= 0);
  return (
    Math.abs(to.x - from.x) - (from.width + to.width) / 2 - BODY.width <=
    seconds * (RUN_SPEED + (hasWind ? WIND_SPEED : 0))
  );
}

/**
 * Whether the best possible jumps could bring P.J.'s feet to `target` with no clouds. It errs toward yes:
 * it jumps through walls, stands on thorns, and has the wind always behind it. So a no is a proof.
 */
export function couldReachWithoutClouds(room, target) {
  const windy = room.tiles.flatMap((tile, index) =>
    tile.startsWith('wind') ? (index % room.columns) * TILE : [],
  );
  const winds = [...new Set(windy)];
  let waiting = footholds(room);
  const reached = [{ ...room.sections[0].checkpoint, width: TILE, leap: tuning.JUMP_SPEED }];
  for (const from of reached) {
    const next = new Set(waiting.filter((to) => canLeap(from, to, winds)));
    reached.push(...next);
    waiting = waiting.filter((to) => !next.has(to));
  }
  return reached.some((from) => canLeap(from, target, winds));
}
