import { boxOn, distance, overlaps } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { nearestLandedPaw } from '../boss/targets.ts';
import { hasKey, hasStar } from '../room/progress.ts';
import { floorOf, HUB, starsIn, type Door, type Marker, type RoomId } from '../room/room.ts';
import { doorBetween, keyRoomsIn, roomOf } from '../room/world.ts';
import type { Boss, DreamState, Player } from '../state.ts';
import { FIREFLY, TILE } from '../tuning.ts';
import { wayBetween } from './way.ts';

/** Places to stand in a lair, in tiles from Lunafur. They never move, so the firefly stays put until one is unsafe. */
const REFUGES = [0, -2, 2, -4, 4, -6, 6];

/** Where the firefly is taking him, as a place for his feet. */
export function goalOf(state: DreamState, player: Player): Point | undefined {
  const { boss } = state.level;
  if (boss)
    return boss.mask === 'open' ? { x: boss.x, y: boss.y + 1.5 * TILE } : placeToWait(state, player, boss);
  const marker = starNearby(state, player) ?? prizeHere(state) ?? nextDoor(state);
  return marker && floorOf(marker);
}

/** A star of his section is worth a few steps. If he goes on without it, so does the firefly. */
function starNearby({ level, progress }: DreamState, player: Player): Marker | undefined {
  const { id, room, checkpoint } = level;
  return starsIn(room).find((star) => {
    if (star.section !== checkpoint || hasStar(progress, id, star)) return false;
    const { steps, cost } = wayBetween(room, player, floorOf(star), FIREFLY.starSteps);
    return cost < Infinity && steps.length < FIREFLY.starSteps;
  });
}

/** The key, or after the ending a star that is not behind him. */
function prizeHere({ level, progress }: DreamState): Marker | undefined {
  const { id, room, checkpoint } = level;
  if (!progress.isFinished)
    return hasKey(progress, id) ? undefined : room.markers.find(({ kind }) => kind === 'key');
  return starsIn(room).find((star) => star.section >= checkpoint && !hasStar(progress, id, star));
}

/** The door towards the next prize, and with none left, towards Lunafur. */
export function nextDoor(state: DreamState): Door | undefined {
  const { rooms, level, progress } = state;
  if (prizeHere(state)) return undefined;
  const all = Object.keys(rooms);
  const hasStarsLeft = (id: RoomId) =>
    id !== HUB && starsIn(roomOf(rooms, id)).some((star) => !hasStar(progress, id, star));
  const wanted =
    (progress.isFinished ? all.find(hasStarsLeft) : keyRoomsIn(rooms).find((id) => !hasKey(progress, id))) ??
    all.find((id) => roomOf(rooms, id).markers.some(({ kind }) => kind === 'lunafur'));
  return doorBetween(rooms, level.id, wanted === undefined || wanted === level.id ? HUB : wanted);
}

/** A landed paw, or else somewhere safe. */
function placeToWait({ level }: DreamState, player: Player, boss: Boss): Point {
  const { y } = level.room.sections[0].checkpoint;
  const paw = nearestLandedPaw(boss, player);
  if (paw) return { x: paw.goal.x, y };
  const places = REFUGES.map((tiles) => ({ x: boss.x + tiles * TILE, y }));
  places.sort((a, b) => distance(a, player) - distance(b, player));
  const isSafe = (place: Point) =>
    !boss.warnings.some((warning) => overlaps(warning, boxOn(place, TILE, TILE)));
  return places.find(isSafe) ?? places[0] ?? player;
}
