import { distance } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { wayBetween } from '../firefly/way.ts';
import { isFind } from '../room/finds.ts';
import { markersAround } from '../room/nearby.ts';
import { doorsIn, floorOf, sectionIn, type Marker, type Room } from '../room/room.ts';
import type { Level, Player } from '../state.ts';
import { TILE } from '../tuning.ts';
import { canTurn, isTurned, mirrored, turnedOver } from './mirror.ts';
import { bellToRing } from './striking.ts';
import { HOURGLASS } from './tuning.ts';
import { mirroredFeet } from './turn.ts';

/** Only so many hourglasses are weighed, as each has the room surveyed. */
const MOST_WEIGHED = 3;
/** Of the way's cost. An hourglass that is this much further from the goal than he is lies behind him. */
const BEHIND = 60;

/**
 * Where a firefly leads, given where it would in a room without a clock. It goes a section at a time, by way of
 * each hourglass that he has not turned, and of any that could help if there is no other way on.
 */
export function throughClockwork(level: Level, player: Player, goal: Point | undefined): Point | undefined {
  const { room, clockwork, checkpoint } = level;
  const bell = bellToRing(level, checkpoint);
  if (!canTurn(room)) return bell ? floorOf(bell) : goal;
  const target = bell ? floorOf(bell) : targetOf(level, player, goal);
  const costFrom = (place: Point) => wayBetween(room, place, target, 0).cost;
  const cost = costFrom(player);

  const hourglasses = room.markers.filter(
    ({ kind, section }) => kind === 'hourglass' && section === checkpoint,
  );
  const unused = hourglasses.filter((each) => !clockwork.used.includes(room.markers.indexOf(each)));
  const isOnTheWay = (place: Point) =>
    wayBetween(room, player, place, HOURGLASS.leadSteps).steps.length < HOURGLASS.leadSteps &&
    costFrom(place) < cost + BEHIND;
  if (cost < Infinity) return nearestOf(room, player, unused).find(isOnTheWay) ?? target;

  const opensWay = (place: Point) =>
    wayBetween(turnedOver(room), mirroredCell(room, place), mirroredCell(room, target), 0).cost < Infinity;
  const places = nearestOf(room, player, hourglasses);
  // It may take several turns. Once all have been tried it leads straight on, and a bubble takes him through the wall.
  const toTry = unused.length > 0 ? [...nearestOf(room, player, unused), ...places] : [];
  return places.find(opensWay) ?? toTry[0] ?? target;
}

/** The feet of the nearest few, if he can get to them. */
function nearestOf(room: Room, player: Player, hourglasses: Marker[]): Point[] {
  const places = hourglasses.map(floorOf);
  places.sort((a, b) => distance(a, player) - distance(b, player));
  return places.slice(0, MOST_WEIGHED).filter((place) => wayBetween(room, player, place, 0).cost < Infinity);
}

/** The feet of one who fills the same two tiles of the room the other way up. */
function mirroredCell(room: Room, { x, y }: Point): Point {
  return mirrored(room, { x, y: y - 2 * TILE });
}

/** Whether a goal is something to find in his section, with a way to it one way up or the other. */
function isFindAtHand({ room, checkpoint }: Level, player: Player, goal: Point): boolean {
  const find = markersAround(room, goal).find(
    (marker) => isFind(marker) && distance(floorOf(marker), goal) === 0,
  );
  if (find?.section !== checkpoint) return false;
  const turnedFeet = mirroredFeet(room, player);
  return (
    wayBetween(room, player, goal, 0).cost < Infinity ||
    wayBetween(turnedOver(room), turnedFeet, floorOf(mirrored(room, find)), 0).cost < Infinity
  );
}

/** Upside down it is a find, or else a lamp or a door, under which the room rights itself. */
function targetOf(level: Level, player: Player, goal: Point | undefined): Point {
  const { room, checkpoint } = level;
  if (goal && isFindAtHand(level, player, goal)) return goal;
  const isInReach = goal && !isTurned(room) && wayBetween(room, player, goal, 0).cost < Infinity;
  if (isInReach) return goal;
  const next = room.sections[checkpoint + 1]?.checkpoint;
  if (next) return next;
  const door = isTurned(room) ? doorsIn(room).at(-1) : undefined;
  if (door) return { x: door.x, y: door.y + 1.5 * TILE };
  return (!isTurned(room) && goal) || sectionIn(room, checkpoint).checkpoint;
}
