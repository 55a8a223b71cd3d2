import { distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { isHooked } from '../player/clouds.ts';
import { hooksIn } from '../room/mechanisms.ts';
import { tileUnder, type Marker, type Room } from '../room/room.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { isOnHead } from '../together/heads.ts';
import { partnerOf, sectionOf } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import { seatFor } from './ball.ts';
import { hasPealed } from './bells.ts';
import { isOver } from './plank.ts';
import type { Ball, Post, SeeSaw } from './state.ts';
import { SEE_SAW, STEADY } from './tuning.ts';

// What a firefly does in a room for two: it shows its player her own half of the job, and does none of it.

/** The next stepping cloud is no further off than this. */
const STRIDE = { across: 5.5 * TILE, up: 2.5 * TILE };
/** Anything higher above its floor takes a leg up, or a see-saw. */
const OWN_REACH = 4 * TILE;
const SEAT = SEE_SAW.length / 3;

/** There is none once the section's job is done, and then the firefly leads on as it does anywhere. */
export function postOf(state: DreamState, player: Player): Post | undefined {
  const { level } = state;
  const partner = partnerOf(state, player);
  if (level.room.players < 2 || !partner) return undefined;
  const here = sectionOf(level, player);
  const isHere = ({ section }: { section: number }) => section === here;
  if (hasPealed(level, here)) return hookPost(level, player, hooksIn(level.room)[here] ?? []);

  const seeSaw = level.fair.seeSaws.find(isHere);
  const ball = level.fair.balls.find(isHere);
  if (ball) return ballPost(level.room, player, ball, seeSaw);

  const bells = level.fair.bells.filter(isHere);
  // For a leg up, one of two who both follow fireflies has to be told to keep still.
  const isFootstool = !seeSaw && bells.length === 1 && partner.firefly !== null && player.seat === 0;
  if (seeSaw) {
    const isAloft = ({ y }: Player) => y < seeSaw.y - OWN_REACH;
    const isUpstairs = isAloft(player) || partner.haven.y < seeSaw.y - OWN_REACH;
    // If both are upstairs, the way down is behind the see-saw.
    const isSpare = isAloft(player) && partner.haven.y < seeSaw.y - OWN_REACH && player.x < partner.x;
    if (isSpare) return { x: seeSaw.x - SEE_SAW.length, y: seeSaw.y, cue: null };
    if (!isUpstairs || bells.every((bell) => isOver(seeSaw, bell)))
      return { ...shareOut([endOf(seeSaw, -1), endOf(seeSaw, 1)], player, partner), cue: 'jump' };
  }
  return {
    ...shareOut(
      bells.map((bell) => floorUnder(level.room, bell)),
      player,
      partner,
    ),
    cue: isFootstool ? null : 'jump',
  };
}

export function isAt(post: Post, { x, y }: Player): boolean {
  return Math.abs(post.x - x) < STEADY.range && y <= post.y + TILE / 2;
}

/**
 * How a player who is at her post steers, or null if she is not there. Small hands let go late, so she is kept on the
 * spot unless she goes on pulling away.
 */
export function steadied(player: Player, direction: number | null): number | null {
  const { firefly } = player;
  if (!firefly?.post) return null;
  const isThere = isAt(firefly.post, player);
  firefly.tugged = isThere && direction ? firefly.tugged + 1 : 0;
  if (!isThere || firefly.tugged > toTicks(STEADY.seconds)) return null;
  const across = firefly.post.x - player.x;
  return Math.abs(across) < TILE / 8 ? 0 : clamp(across / STEADY.range, -player.care.pace, player.care.pace);
}

/** Of two places, hers is the one that leaves them the least to go between them. */
function shareOut([one, other]: Point[], player: Player, partner: Player): Point {
  if (!one || !other) return one ?? player;
  // A partner with no firefly of his own has first pick.
  const [toOne, toOther] = [distance(partner, one), distance(partner, other)];
  if (!partner.firefly && Math.min(toOne, toOther) < OWN_REACH) return toOne < toOther ? other : one;
  // Squares, so that of two who come from the same side the leader goes on to the far one.
  const effort = (from: Point, to: Point) => distance(from, to) * distance(from, to);
  const saving = effort(player, other) + effort(partner, one) - effort(player, one) - effort(partner, other);
  return (saving || partner.seat - player.seat) > 0 ? one : other;
}

function endOf({ x, y }: SeeSaw, side: number): Point {
  return { x: x + side * SEAT, y };
}

function floorUnder(room: Room, { x, y }: Point): Point {
  let floor = Math.ceil(y / TILE) * TILE;
  while (floor < room.rows * TILE && tileUnder(room, { x, y: floor }) !== 'solid') floor += TILE;
  return { x, y: floor };
}

/** Under her next hoop, unless the other cannot reach his without her. */
function ballPost(room: Room, player: Player, ball: Ball, seeSaw: SeeSaw | undefined): Post {
  const isMine = seatFor(ball.hits) === player.seat;
  const hoop = ball.hoops[ball.hits];
  if (hoop && seeSaw && isOver(seeSaw, hoop)) {
    const side = hoop.x < seeSaw.x ? -1 : 1;
    return { ...endOf(seeSaw, isMine ? side : -side), cue: 'jump' };
  }
  const under = hoop && floorUnder(room, hoop);
  if (under && under.y - hoop.y > OWN_REACH) {
    // The wrong one is on top, and has to step off.
    if (!isMine && isOnHead(player)) return { x: player.x + TILE, y: under.y, cue: null };
    return { ...under, cue: isMine ? 'jump' : null };
  }
  if (under && isMine) return { ...under, cue: 'swing' };
  const next =
    ball.hoops[ball.hits + 1] ?? ball.hoops.at(player.seat === seatFor(ball.hoops.length - 1) ? -1 : -2);
  return { ...floorUnder(room, next ?? ball.bell), cue: null };
}

/** Her own empty hook. In fog the hooks are stepping stones, and she goes no further than the other has filled. */
function hookPost(level: Level, player: Player, hooks: Marker[]): Post | undefined {
  const row = [...hooks].sort((a, b) => a.x - b.x);
  const empty = row.filter((hook) => !isHooked(level, hook));
  const postAt = ({ x, y }: Point, cue: Post['cue']) => ({ x, y, cue });
  const waiting = (at: Point | undefined) => at && postAt(at, null);
  const lamp = level.room.sections[sectionOf(level, player)]?.checkpoint;

  if (!row.every((hook) => tileUnder(level.room, hook) === 'fog')) {
    const mine = empty.find(({ seat }) => seat === player.seat);
    if (mine || empty.length === 0) return mine && postAt(mine, 'jump');
    return waiting(row.findLast(({ seat }) => seat === player.seat) ?? lamp);
  }

  const [gap] = empty;
  const last = row.at(-1);
  const isPast = last && (player.x > last.x + STRIDE.up || (player.x > last.x - TILE && player.y <= last.y));
  if (!last || (!gap && isPast)) return undefined;
  const open = gap ? row.slice(0, row.indexOf(gap) + Number(gap.seat === player.seat)) : row;
  const next =
    open.findLast(({ x, y }) => x - player.x < STRIDE.across && player.y - y < STRIDE.up) ?? open[0];
  if (!next) return waiting(lamp);
  return next === gap ? postAt(next, 'jump') : waiting(next);
}
