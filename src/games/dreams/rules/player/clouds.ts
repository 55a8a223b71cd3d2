import { boxOn, contains, distance, type Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { heightOutOfReach } from '../nightmares/nightmares.ts';
import { cellOf, middleOfTile, tileUnder, type Marker, type Room } from '../room/room.ts';
import type { Cloud, DreamState, Level, Player } from '../state.ts';
import {
  BODY,
  CLOUD,
  CLOUD_LEAD_SECONDS,
  CLOUD_RISE_SPEED,
  CLOUD_SECONDS,
  CLOUD_WARNING_SECONDS,
  CLOUDS,
  HOOK_REACH,
  TOGETHER,
} from '../tuning.ts';
import { bodyBox, isBlocked, moveAcross, sectionAt, touches } from './collision.ts';
import { WINDS } from './movement.ts';

export function cloudBox({ x, y }: Cloud, width = CLOUD.width): Box {
  return boxOn({ x, y: y + CLOUD.height }, width, CLOUD.height);
}

export function isHooked({ clouds }: Level, hook: Point): boolean {
  return clouds.some((cloud) => cloud.isHooked && cloud.x === hook.x && cloud.y === hook.y);
}

/** Each section's moon gates, as the middles of their tiles. */
const moonGatesIn = cached((room: Room) => {
  const gates = room.tiles.flatMap((tile, index) =>
    tile === 'moonGate' ? middleOfTile(...cellOf(room, index)) : [],
  );
  return room.sections.map((section) => gates.filter((gate) => contains(section, gate)));
});

/** A partner's cloud that holds a moon gate shut in his face counts as his own, so she cannot jam it. */
function isInHisWay(level: Level, player: Player, cloud: Cloud): boolean {
  if (!cloud.isHooked || cloud.seat === player.seat || player.care.pinsClouds) return false;
  const gates = moonGatesIn(level.room)[sectionAt(level, cloud)] ?? [];
  return gates.some((gate) => distance(gate, player) < TOGETHER.moonGateRange);
}

/** The cloud that one more of his would push out. */
export function nextToGo(level: Level, player: Player): Cloud | undefined {
  const counted = level.clouds.filter(
    (cloud) => (cloud.seat === player.seat && !cloud.isPinned) || isInHisWay(level, player, cloud),
  );
  return counted.length >= CLOUDS ? counted[0] : undefined;
}

/** Pins a cloud that is nobody's to a hook. */
export function hangCloud(level: Level, { x, y }: Point, events: DreamEvent[]): void {
  const ticksLeft = toTicks(CLOUD_SECONDS);
  level.clouds.push({ id: level.nextId++, seat: null, x, y, ticksLeft, isHooked: true, isPinned: true });
  happened(events, 'cloudHooked', { x, y });
}

/** An empty hook in reach, unless it is the other seat's. */
function hookFor(level: Level, player: Player): Marker | undefined {
  return level.room.markers.find(
    (marker) =>
      marker.kind === 'hook' &&
      (marker.seat ?? player.seat) === player.seat &&
      Math.abs(marker.x - player.x) <= HOOK_REACH.x &&
      Math.abs(marker.y - player.y) <= HOOK_REACH.y &&
      !isHooked(level, marker) &&
      !isBlocked(level, bodyBox(marker)),
  );
}

/** A room for two has fog that stops everybody's clouds. */
export function isStoppedByFog({ room }: Level, { care }: Player): boolean {
  return room.players > 1 || !care.makesCloudsInFog;
}

/** No fog stops a cloud on a hook of one's own. */
export function isFogged(level: Level, player: Player): boolean {
  if (tileUnder(level.room, { x: player.x, y: player.y - 1 }) !== 'fog') return false;
  return isStoppedByFog(level, player) && hookFor(level, player)?.seat === undefined;
}

/** Puts a cloud under his feet and stands him on it. With no cloud left, or no room, it costs nothing. */
export function summonCloud({ level, assists }: DreamState, player: Player, events: DreamEvent[]): void {
  const underfoot = { ...bodyBox(player), top: player.y, bottom: player.y + CLOUD.height };
  const hasRoom = !isBlocked(level, underfoot) && !isFogged(level, player);
  if (player.cloudsLeft === 0 || !hasRoom || touches(level, underfoot, 'thorns')) {
    happened(events, 'emptyPuff', player);
    return;
  }

  const oldest = nextToGo(level, player);
  if (oldest) popCloud(level, oldest, events);

  const hook = hookFor(level, player);
  // A hook draws him in with the cloud, so that aim need not be exact.
  if (hook) Object.assign(player, { x: hook.x, y: hook.y, speedX: 0 });

  const x = player.x + player.speedX * CLOUD_LEAD_SECONDS;
  const cloud = {
    id: level.nextId++,
    seat: player.seat,
    x,
    y: player.y,
    ticksLeft: toTicks(CLOUD_SECONDS),
    isHooked: Boolean(hook),
    isPinned: hook !== undefined && (player.care.pinsClouds || hook.seat !== undefined),
  };
  level.clouds.push(cloud);
  if (!assists.endlessClouds) player.cloudsLeft -= 1;
  player.speedY = 0;
  player.footing = { on: 'cloud', id: cloud.id };
  happened(events, hook ? 'cloudHooked' : 'cloudSummoned', cloud);
}

export function refillClouds(player: Player, events: DreamEvent[]): void {
  if (player.cloudsLeft === CLOUDS) return;
  player.cloudsLeft = CLOUDS;
  happened(events, 'cloudsRefilled', player);
}

export function popCloud(level: Level, cloud: Cloud, events: DreamEvent[]): void {
  level.clouds = level.clouds.filter((other) => other !== cloud);
  happened(events, 'cloudGone', cloud);
}

export function isRiding({ footing }: Player, cloud: Cloud): boolean {
  return footing?.on === 'cloud' && footing.id === cloud.id;
}

/** Two quick taps make a low cloud. It floats up from a terror or a sweep, so that any cloud is a refuge. */
function floatClear(level: Level, riders: Player[], cloud: Cloud): void {
  const safeY = Math.min(level.boss?.draught?.top ?? Infinity, heightOutOfReach(level, cloud));
  const rise = Math.min(cloud.y - safeY, CLOUD_RISE_SPEED * TICK_SECONDS);
  if (rise <= 0) return;
  const rising: Point[] = riders.length > 0 ? riders : [cloud];
  if (rising.some(({ x }) => isBlocked(level, bodyBox({ x, y: cloud.y - rise })))) return;
  cloud.y -= rise;
  for (const rider of riders) rider.y = cloud.y;
}

/** Loose clouds fade, and drift on the wind with whoever stands on them. */
export function ageClouds({ level, players }: DreamState, events: DreamEvent[]): void {
  for (const cloud of level.clouds) {
    if (cloud.isHooked) continue;
    const riders = players.filter((player) => isRiding(player, cloud));
    const drift = (WINDS[tileUnder(level.room, cloud)] ?? 0) * TICK_SECONDS;
    if (drift !== 0 && !isBlocked(level, cloudBox({ ...cloud, x: cloud.x + drift }, BODY.width))) {
      cloud.x += drift;
      for (const rider of riders) moveAcross(level, rider, drift);
    }
    floatClear(level, riders, cloud);
    // No cloud gives way during a sweep.
    if (level.boss?.draught) continue;
    cloud.ticksLeft -= 1;
    if (cloud.ticksLeft === toTicks(CLOUD_WARNING_SECONDS)) happened(events, 'cloudFading', cloud);
    if (cloud.ticksLeft === 0) popCloud(level, cloud, events);
  }
}
