import { contains, distance, inset, type Box } from '../../../../sim/box.ts';
import type { Point, Seat } from '../../../../sim/game.ts';
import { isFirm } from '../../rules/player/bubble.ts';
import { bodyBox, isBlocked, sectionAt, touches } from '../../rules/player/collision.ts';
import { doorsIn, type Room, type Section } from '../../rules/room/room.ts';
import type { DreamState, Level } from '../../rules/state.ts';
import { createPlayers } from '../../rules/together/seats.ts';
import { createTrial } from '../../rules/trial.ts';
import { TILE } from '../../rules/tuning.ts';

/** How far he starts from a nightmare, and from the way out. */
const BERTH = 3 * TILE;

function isSafe(level: Level, feet: Point): boolean {
  const body = bodyBox(feet);
  return (
    isFirm(level.room, feet) &&
    !isBlocked(level, body) &&
    !touches(level, inset(body, -TILE / 2, 0), 'thorns') &&
    [...level.nightmares, ...doorsIn(level.room)].every((each) => distance(each, feet) > BERTH)
  );
}

/** The safe ground in sight that is nearest to where a player would come from, or else the nearest lamp. */
function startIn(level: Level, seen: Box): Point {
  const { room } = level;
  const places: Point[] = [];
  const lastRow = Math.min(seen.bottom / TILE, room.rows - 1);
  const lastColumn = Math.min(seen.right / TILE - 1, room.columns - 1);
  for (let row = Math.max(Math.ceil(seen.top / TILE), 0) + 1; row <= lastRow; row++) {
    for (let column = Math.max(Math.ceil(seen.left / TILE), 0); column <= lastColumn; column++) {
      const feet = { x: (column + 0.5) * TILE, y: row * TILE };
      if (isSafe(level, feet)) places.push(feet);
    }
  }
  const aim = { x: (2 * seen.left + seen.right) / 3, y: (seen.top + 2 * seen.bottom) / 3 };
  const choices = places.length > 0 ? places : room.sections.map(({ checkpoint }) => checkpoint);
  return choices.reduce((best, each) => (distance(each, aim) < distance(best, aim) ? each : best));
}

/**
 * A try from the start, or from the part of the room that is `seen`. Only one from the start is whole, which it is
 * whenever the start is in sight.
 */
export function createTry(
  room: Room,
  seats: readonly Seat[],
  seen?: Box,
): { state: DreamState; isWhole: boolean } {
  const whole = createTrial(room, seats);
  const [first, ...rest] = room.sections;
  const start = !seen || contains(seen, first.checkpoint) ? first.checkpoint : startIn(whole.level, seen);
  if (start === first.checkpoint) return { state: whole, isWhole: true };

  // A fall brings him back to the same spot, to try the same jump again.
  const index = sectionAt(whole.level, { x: start.x, y: start.y - 1 });
  const moved = (section: Section, at: number) =>
    at === index ? { ...section, checkpoint: start } : section;
  const sections = [moved(first, 0), ...rest.map((section, at) => moved(section, at + 1))] as const;
  const state = createTrial({ ...room, sections }, seats);
  state.level.checkpoint = index;
  state.players = createPlayers(
    state.level,
    start,
    state.players.map(({ care }) => care),
  );
  return { state, isWhole: false };
}
