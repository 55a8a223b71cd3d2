import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { KINDS } from '../nightmares/kinds.ts';
import { blowBubble } from '../player/bubble.ts';
import { refillClouds } from '../player/clouds.ts';
import { launch } from '../player/player.ts';
import { sectionIn, type Room } from '../room/room.ts';
import type { DreamState, Level, Nightmare, Player } from '../state.ts';
import { isFollowing, partnerOf } from '../together/partners.ts';
import { BODY } from '../tuning.ts';
import { turnWoods } from '../woods/woods.ts';
import { havenNear, isOverDanger } from './landing.ts';
import { isTurned, mirrored, mirroredTile, turnedOver } from './mirror.ts';
import { TURN_SECONDS } from './tuning.ts';

export const TURN_TICKS = toTicks(TURN_SECONDS);

/** `by` is the player whose doing it is, if it is anybody's. */
export function beginTurn(state: DreamState, at: Point, by: Player | null, events: DreamEvent[]): void {
  const { level } = state;
  const { clockwork } = level;
  clockwork.turning = TURN_TICKS;
  clockwork.striking &&= { ...clockwork.striking, ticks: 0 };
  happened(events, 'turnBegan', at, by?.seat ?? null);

  // Nobody is tipped into thorns or out of the room by her partner.
  const partner = by && partnerOf(state, by);
  if (!partner || partner.bubble) return;
  if (isOverDanger(turnedOver(level.room), mirroredFeet(level.room, partner)))
    blowBubble(partner, null, events);
}

/** One tick of a turn, in which nothing else happens. */
export function goOnTurning(state: DreamState, events: DreamEvent[]): DreamEvent[] {
  const { level, players } = state;
  if (--level.clockwork.turning !== TURN_TICKS / 2) return events;
  turnLevel(level);
  for (const player of players) {
    turnPlayer(level, player);
    refillClouds(player, events);
  }
  happened(events, isTurned(level.room) ? 'turnedOver' : 'turnedBack', players[0], null);
  return events;
}

/** For going back to a lamp, which always stands the way that it was written. */
export function rewind(level: Level): void {
  if (isTurned(level.room)) turnLevel(level);
  const rung = level.clockwork.rung.filter((section) => section !== level.checkpoint);
  level.clockwork = {
    ...level.clockwork,
    turning: 0,
    touching: [],
    used: [],
    held: [],
    striking: null,
    rung,
  };
}

/** His body fills the same space, so he is never put in a wall. His head is where his feet were. */
export function mirroredFeet(room: Room, { x, y }: Point): Point {
  return mirrored(room, { x, y: y - BODY.height });
}

function turnLevel(level: Level): void {
  const { room, clockwork } = level;
  const tileOf = (index: number) => mirroredTile(room, index);
  const byTile = (ages: Record<number, number>) =>
    Object.fromEntries(Object.entries(ages).map(([index, age]) => [tileOf(Number(index)), age]));

  level.room = turnedOver(room);
  level.heads = [];
  level.biscuits = byTile(level.biscuits);
  level.loose = byTile(level.loose);
  level.broken = level.broken.map(tileOf);
  clockwork.held = clockwork.held.map(tileOf);
  for (const cloud of level.clouds) Object.assign(cloud, mirrored(room, cloud));
  for (const shot of level.shots) Object.assign(shot, mirrored(room, shot), { speedY: -shot.speedY });
  for (const nightmare of level.nightmares) turnNightmare(room, nightmare);
  turnWoods(level);
}

function turnNightmare(room: Room, nightmare: Nightmare): void {
  const { flies, height } = KINDS[nightmare.kind];
  const turn = ({ x, y }: Point) => mirrored(room, { x, y: flies ? y : y - height });
  Object.assign(nightmare, turn(nightmare), { home: turn(nightmare.home), lift: 0, rise: 0 });
}

function turnPlayer(level: Level, player: Player): void {
  const { room } = level;
  Object.assign(player, mirroredFeet(room, player), { swing: 0 });
  launch(player, 0);
  // With no firm ground near, a bubble takes him under his lamp, which rights the room.
  player.haven = havenNear(level, player) ?? sectionIn(room, level.checkpoint).checkpoint;
  if (player.bubble && !isFollowing(player)) player.bubble.to = player.haven;
  const { firefly } = player;
  if (firefly)
    Object.assign(firefly, mirrored(room, firefly), { way: player.haven, helping: null, nearest: null });
}
