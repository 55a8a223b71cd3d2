import { distance } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { times } from '../../../../sim/lists.ts';
import { happened, type DreamEvent } from '../events.ts';
import { launch } from '../player/player.ts';
import type { DreamState, Player } from '../state.ts';
import { nearestTo } from '../together/partners.ts';
import { FRIEND, SPRING_SPEED, TILE } from '../tuning.ts';
import { findsIn, missingIn } from './finds.ts';
import { friendOf, SPRINGY, type Friend } from './friend-kinds.ts';
import { floorOf, HUB, tileUnder, type Door, type Rooms } from './room.ts';
import { hubDoorTo, roomOf } from './world.ts';

// A friend sleeps in its room until it is touched, and from then on lives in the hub.

/** Its point is on the ground under the friend. */
export interface Home extends Point {
  friend: Friend;
  door: Door;
}

/** Each lives a little to the right of its room's door, on the first ground that is no higher. */
const homesIn = cached((rooms: Rooms) =>
  Object.keys(rooms).flatMap((id) => {
    const [room, door] = [roomOf(rooms, id), hubDoorTo(rooms, id)];
    if (!door || findsIn(room).friend.length === 0) return [];
    const hub = roomOf(rooms, HUB);
    const { x, y } = floorOf(door);
    const below = times(hub.rows, (down) => ({ x: x + FRIEND.fromDoor, y: y + down * TILE }));
    const ground = below.find((place) => tileUnder(hub, place) !== 'air') ?? { x, y };
    return [{ id, ...ground, friend: friendOf(room), door }];
  }),
);

/** The friends who are at home in the room that he is in. */
export function residentsOf({ rooms, level, progress }: DreamState): Home[] {
  return level.id === HUB ? homesIn(rooms).filter(({ id }) => progress.friends.includes(id)) : [];
}

/** One tick of them, after the players have moved. */
export function moveFriends(state: DreamState, events: DreamEvent[]): void {
  snore(state, events);
  for (const home of residentsOf(state)) {
    for (const player of state.players) {
      if (player.bubble) continue;
      greet(state, player, home, events);
      if (SPRINGY.has(home.friend) && isLandingOn(player, home)) {
        launch(player, SPRING_SPEED);
        happened(events, 'sprang', player);
      }
    }
  }
}

/** It is louder from nearer, so that it can be followed. */
function snore(state: DreamState, events: DreamEvent[]): void {
  const { level, progress } = state;
  if (level.ticks % toTicks(FRIEND.snoreSeconds) !== 0) return;
  for (const sleeper of missingIn(progress, level.id, level.room, 'friend')) {
    const away = distance(nearestTo(state, sleeper), sleeper);
    if (away < FRIEND.earshot) happened(events, away < FRIEND.earshot / 2 ? 'snoredNear' : 'snored', sleeper);
  }
}

/** It shows its trick as he comes near, and again once he has been away. Its door's place in `taken` keeps the time. */
function greet({ level }: DreamState, player: Player, home: Home, events: DreamEvent[]): void {
  if (distance(player, home) > FRIEND.near) return;
  const { x, y, friend, door } = home;
  const index = level.room.markers.indexOf(door);
  if (player.taken[index] === undefined)
    events.push({ type: 'friendPlayed', at: { x, y }, seat: player.seat, friend });
  player.taken[index] = toTicks(FRIEND.trickSeconds);
}

function isLandingOn({ x, y, speedY }: Player, home: Home): boolean {
  const top = home.y - FRIEND.height;
  return Math.abs(x - home.x) < FRIEND.reach && y >= top && y - speedY * TICK_SECONDS < top;
}
