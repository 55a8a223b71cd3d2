import { boxOn, distance, overlaps } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { nearestLandedPaw } from '../boss/targets.ts';
import { missingIn } from '../room/finds.ts';
import { firstMissing, nextQuest, PRIZES } from '../room/left.ts';
import { hasKey } from '../room/progress.ts';
import { floorOf, HUB, type Door, type Marker } from '../room/room.ts';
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
  const marker = prizeNearby(state, player) ?? prizeHere(state) ?? nextDoor(state);
  return marker && floorOf(marker);
}

/** A star, moon or friend of his section is worth a few steps. If he goes on without it, so does the firefly. */
function prizeNearby({ level, progress }: DreamState, player: Player): Marker | undefined {
  const { id, room, checkpoint } = level;
  return PRIZES.flatMap((kind) => missingIn(progress, id, room, kind)).find((prize) => {
    if (prize.section !== checkpoint) return false;
    const most = FIREFLY.detourSteps[prize.kind];
    const { steps, cost } = wayBetween(room, player, floorOf(prize), most);
    return cost < Infinity && steps.length < most;
  });
}

/** The key, or after the ending something left to find that is not behind him. */
function prizeHere(state: DreamState): Marker | undefined {
  const { level, progress } = state;
  const { id, room, checkpoint } = level;
  if (!progress.isFinished)
    return hasKey(progress, id) ? undefined : room.markers.find(({ kind }) => kind === 'key');
  const quest = nextQuest(state);
  return quest?.room === id ? firstMissing(state, quest, checkpoint) : undefined;
}

/** The door towards the next prize, and with none left, towards Lunafur. */
export function nextDoor(state: DreamState): Door | undefined {
  const { rooms, level, progress } = state;
  if (prizeHere(state)) return undefined;
  const wanted =
    (progress.isFinished ? nextQuest(state)?.room : keyRoomsIn(rooms).find((id) => !hasKey(progress, id))) ??
    Object.keys(rooms).find((id) => roomOf(rooms, id).markers.some(({ kind }) => kind === 'lunafur'));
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
