import { encloses, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { isBlocked, isSolid, sectionAt } from '../player/collision.ts';
import { caughtBy, hurt } from '../player/health.ts';
import { tileAt } from '../room/room.ts';
import type { DreamState, Nightmare, Level, Player } from '../state.ts';
import { leadersOf, middleOf, sectionOf } from '../together/partners.ts';
import { BODY, TILE } from '../tuning.ts';
import { DRONE, nightmareBox, STUN, switchTo, TERROR } from './nightmares.ts';
import { fireAt } from './shots.ts';

/**
 * A nightmare attacks only from wholly inside this box, about its quarry and about the middle of the players.
 * Every screen has room for it, so none attacks unseen.
 */
export function reachAround({ x, y }: Point): Box {
  return { left: x - 8.5 * TILE, right: x + 8.5 * TILE, top: y - 7 * TILE, bottom: y + 3 * TILE };
}

/** One tick of the nightmares. They attack only in their own section, so a checkpoint next door is safe. */
export function moveNightmares(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  const leaders = leadersOf(state);
  const sections = leaders.map((player) => sectionOf(level, player));
  const shared = reachAround(middleOf(state.players));
  for (const nightmare of level.nightmares) {
    if (sections.every((section) => Math.abs(nightmare.section - section) > 1)) continue;
    nightmare.ticks += 1;
    const box = nightmareBox(nightmare);
    const inReach = leaders.filter(
      (player, index) =>
        sections[index] === nightmare.section && encloses(reachAround(player), box) && encloses(shared, box),
    );
    if (nightmare.mode === 'stunned') reel(level, nightmare);
    else if (nightmare.kind === 'drone') hover(state, nightmare, inReach, events);
    else prowl(level, nightmare, inReach, events);
    if (nightmare.mode === 'stunned') continue;
    for (const player of caughtBy(state, nightmareBox(nightmare))) hurt(state, player, nightmare, events);
  }
}

/** Given the choice, it goes for the one that it did not go for last. */
function pickQuarry(nightmare: Nightmare, players: Player[]): Player | undefined {
  const player = players.find(({ seat }) => seat !== nightmare.quarry) ?? players[0];
  if (player) nightmare.quarry = player.seat;
  return player;
}

const hasLasted = (nightmare: Nightmare, seconds: number) => nightmare.ticks >= toTicks(seconds);

/** Moves sideways, unless a wall, a drop or the section's edge is in the way. Returns whether it moved. */
function slide(level: Level, nightmare: Nightmare, speed: number): boolean {
  const x = nightmare.x + speed * TICK_SECONDS;
  const box = nightmareBox({ ...nightmare, x });
  const nose = speed < 0 ? box.left : box.right;
  const [column, row] = [Math.floor(nose / TILE), nightmare.y / TILE];
  const hasFloor =
    nightmare.kind === 'drone' || isSolid(level, column, row) || tileAt(level.room, column, row) === 'shelf';
  const isFree =
    hasFloor && !isBlocked(level, box) && sectionAt(level, { x: nose, y: box.top }) === nightmare.section;
  if (isFree) nightmare.x = x;
  return isFree;
}

function reel(level: Level, nightmare: Nightmare): void {
  if (!hasLasted(nightmare, STUN.slideSeconds)) slide(level, nightmare, -nightmare.facing * STUN.speed);
  if (hasLasted(nightmare, STUN.seconds)) switchTo(nightmare, 'resting');
}

/** Goes to and fro about its home. */
function roam(level: Level, nightmare: Nightmare, speed: number, leash: number): void {
  const isTooFar = (nightmare.x - nightmare.home.x) * nightmare.facing > leash;
  if (isTooFar || !slide(level, nightmare, nightmare.facing * speed))
    nightmare.facing = nightmare.facing === 1 ? -1 : 1;
}

function prowl(level: Level, terror: Nightmare, inReach: Player[], events: DreamEvent[]): void {
  if (terror.mode === 'roaming') {
    roam(level, terror, TERROR.walkSpeed, 2 * TILE);
    const isNear = ({ x, y }: Point) =>
      Math.abs(x - terror.x) < TERROR.sight.x && Math.abs(y - terror.y) < TERROR.sight.y;
    const player = pickQuarry(terror, inReach.filter(isNear));
    if (!player) return;
    terror.facing = player.x < terror.x ? -1 : 1;
    switchTo(terror, 'windingUp');
    happened(events, 'terrorCrouched', terror);
  } else if (terror.mode === 'windingUp' && hasLasted(terror, TERROR.crouchSeconds)) {
    switchTo(terror, 'attacking');
    happened(events, 'terrorLunged', terror);
  } else if (terror.mode === 'attacking') {
    slide(level, terror, terror.facing * TERROR.lungeSpeed);
    if (hasLasted(terror, TERROR.lungeSeconds)) switchTo(terror, 'resting');
  } else if (terror.mode === 'resting' && hasLasted(terror, TERROR.restSeconds)) switchTo(terror, 'roaming');
}

function hover(
  { level, players }: DreamState,
  drone: Nightmare,
  inReach: Player[],
  events: DreamEvent[],
): void {
  if (drone.mode !== 'windingUp') {
    roam(level, drone, DRONE.speed, DRONE.leash);
    if (!hasLasted(drone, DRONE.restSeconds) || !pickQuarry(drone, inReach)) return;
    switchTo(drone, 'windingUp');
    happened(events, 'droneWoundUp', drone);
    return;
  }

  const player = players[drone.quarry] ?? players[0];
  drone.facing = player.x < drone.x ? -1 : 1;
  // One that he leaves behind gives up, so every shot comes from a wind-up that was seen.
  if (!inReach.includes(player)) switchTo(drone, 'resting');
  else if (hasLasted(drone, DRONE.windUpSeconds)) {
    fireAt(level, drone, { x: player.x, y: player.y - BODY.height / 2 }, drone.id, events);
    switchTo(drone, 'resting');
  }
}
