import { distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { sum } from '../../../../sim/lists.ts';
import { wayBetween } from '../firefly/way.ts';
import { sectionAt } from '../player/collision.ts';
import { floorOf, type MarkerKind } from '../room/room.ts';
import { isTrial } from '../room/world.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { TOGETHER } from '../tuning.ts';

// What the rules ask about the players. Each has a plain answer for a list of one.

export function partnerOf({ players }: DreamState, { seat }: Player): Player | undefined {
  return players.find((other) => other.seat !== seat);
}

/** In a bubble that goes to the partner. */
export function isFollowing({ bubble }: Player): boolean {
  return bubble !== null && bubble.to === null;
}

/** Whether anybody has lately been at this seat's buttons. */
export function isPlaying({ idle }: Player): boolean {
  return idle < toTicks(TOGETHER.restSeconds);
}

/** Those whom the dream attends to: all but one who is only following. There is always somebody. */
export function leadersOf({ players }: DreamState): [Player, ...Player[]] {
  const [first, ...rest] = players.filter((player) => !isFollowing(player));
  return first ? [first, ...rest] : players;
}

export function nearestTo(state: DreamState, place: Point): Player {
  return leadersOf(state).reduce((a, b) => (distance(b, place) < distance(a, place) ? b : a));
}

export function middleOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point) => sum(places.map((place) => place[axis])) / places.length;
  return { x: mean('x'), y: mean('y') };
}

/** The section that feet stand in. */
export function sectionOf(level: Level, { x, y }: Point): number {
  return sectionAt(level, { x, y: y - 1 });
}

/** The next lamp, or the door that a key is taken home by. A trial's must not count, since links hold recordings of it. */
function onwardFrom(state: DreamState, section: number): Point | undefined {
  const { sections, markers } = state.level.room;
  const next = sections[section + 1]?.checkpoint;
  if (next || isTrial(state)) return next;
  const find = (kind: MarkerKind) => markers.find((each) => each.kind === kind && each.section === section);
  const door = find('key') && find('door');
  return door && floorOf(door);
}

/** In a later section, or nearer where this one leads by the way there, which may zigzag. Failing that, further from its lamp. */
export function isAhead(state: DreamState, one: Point, other: Point): boolean {
  const { level } = state;
  const section = sectionOf(level, one);
  const lamp = level.room.sections[section]?.checkpoint;
  if (!lamp || section !== sectionOf(level, other)) return section > sectionOf(level, other);
  const next = onwardFrom(state, section);
  const lead = next
    ? wayBetween(level.room, other, next, 0).cost - wayBetween(level.room, one, next, 0).cost
    : 0;
  if (lead !== 0 && Number.isFinite(lead)) return lead > 0;
  return distance(one, lamp) > distance(other, lamp);
}
