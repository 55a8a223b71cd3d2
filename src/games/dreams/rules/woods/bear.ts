import { boxOn, distance, overlaps, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { leastBy } from '../../../../sim/lists.ts';
import { approach, clamp, ease, lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent, type Happening } from '../events.ts';
import { cloudBox, isHooked, isRiding, popCloud } from '../player/clouds.ts';
import { hurt, hurtbox } from '../player/health.ts';
import { floorOf, sectionIn, type Marker, type Room } from '../room/room.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { isPlaying, leadersOf, sectionOf } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import type { Bear } from './state.ts';
import { BEAR } from './tuning.ts';

/** Sitting by a hook, its paws are this far below it. */
const UNDER_HOOK = 2.5 * TILE;

/** It runs away from its section's lamp: to the furthest hook that way, or else the furthest door, or else the edge. */
function denOf(room: Room, bear: Marker, heading: 1 | -1): Point {
  const furthest = (wanted: Marker['kind']) =>
    room.markers
      .filter(
        ({ kind, section, x }) => kind === wanted && section === bear.section && (x - bear.x) * heading > 0,
      )
      .sort((a, b) => (b.x - a.x) * heading)[0];
  const [hook, door] = [furthest('hook'), furthest('door')];
  if (hook) return { x: hook.x, y: hook.y + UNDER_HOOK };
  if (door) return floorOf(door);
  const { left, right } = sectionIn(room, bear.section);
  return { x: heading > 0 ? right : left, y: floorOf(bear).y };
}

function headingOf({ home, den }: Bear): 1 | -1 {
  return den.x < home.x ? -1 : 1;
}

function seatOf(bear: Bear): Point {
  return { x: bear.den.x - headingOf(bear) * BEAR.seat, y: bear.den.y };
}

/** One whose section is behind the checkpoint has had its chase. */
export function createBear(room: Room, marker: Marker, checkpoint: number): Bear {
  const { section } = marker;
  const facing = marker.x < sectionIn(room, section).checkpoint.x ? -1 : 1;
  const [home, den] = [floorOf(marker), denOf(room, marker, facing)];
  const bear: Bear = { ...home, section, home, den, facing, mode: 'asleep', ticks: 0 };
  return section < checkpoint
    ? { ...bear, ...seatOf(bear), mode: 'happy', ticks: toTicks(BEAR.joySeconds) }
    : bear;
}

export function headBox({ x, y, facing }: Bear): Box {
  return boxOn({ x: x - (facing * BEAR.muzzle) / 2, y }, BEAR.muzzle, BEAR.height);
}

function switchTo(bear: Bear, mode: Bear['mode'], events: DreamEvent[], happening?: Happening): void {
  Object.assign(bear, { mode, ticks: 0 });
  if (happening) happened(events, happening, { x: bear.x, y: bear.y - BEAR.height / 2 });
}

/** Those in its section. It passes by one who is not playing, so long as the other is. */
function quarriesOf(state: DreamState, bear: Bear): Player[] {
  const leaders = leadersOf(state);
  const wanted = leaders.some(isPlaying) ? leaders.filter(isPlaying) : leaders;
  return wanted.filter((player) => sectionOf(state.level, player) === bear.section);
}

/** It is made of night, so it runs on the air and through anything. It never comes back past its bed. */
function chase(state: DreamState, bear: Bear, quarries: Player[], events: DreamEvent[]): void {
  const { level, players } = state;
  const heading = headingOf(bear);
  const last = leastBy(quarries, ({ x }) => x * heading);
  if (!last) return;
  const gap = (last.x - bear.x) * heading;
  const speed = lerp(BEAR.near.speed, BEAR.far.speed, ease(gap, BEAR.near.gap, BEAR.far.gap));
  const along = Math.max((last.x - bear.home.x) * heading - last.care.chaseGap, 0);
  bear.x = approach(bear.x, bear.home.x + along * heading, (gap < 0 ? BEAR.far.speed : speed) * TICK_SECONDS);
  const { top, bottom } = sectionIn(level.room, bear.section);
  const height = clamp(last.y + TILE / 2, top + BEAR.height, bottom - TILE);
  bear.y = approach(bear.y, lerp(bear.y, height, 3 * TICK_SECONDS), BEAR.climbSpeed * TICK_SECONDS);

  const head = headBox(bear);
  const caught = quarries.find(
    (player) => !player.bubble && !player.safety && overlaps(head, hurtbox(player)),
  );
  const cloud = level.clouds.find(
    (each) => !each.isHooked && overlaps(head, cloudBox(each)) && !players.some((one) => isRiding(one, each)),
  );
  if (caught) {
    // Always onward, never back under its paws.
    hurt(state, caught, { x: caught.x - heading, y: caught.y }, events);
    switchTo(bear, 'sorry', events);
  } else if (cloud) {
    popCloud(level, cloud, events);
    switchTo(bear, 'hugging', events, 'bearHugged');
  }
}

/** It hurries to its den, and is happy once it has a lamp that will last. With no hook there, getting there will do. */
function hope(level: Level, bear: Bear, events: DreamEvent[]): void {
  const seat = seatOf(bear);
  const wasSeated = isSeated(bear);
  bear.x = approach(bear.x, seat.x, BEAR.homeSpeed * TICK_SECONDS);
  bear.y = approach(bear.y, seat.y, (BEAR.homeSpeed / 2) * TICK_SECONDS);
  if (!isSeated(bear)) return;
  if (!wasSeated) happened(events, 'bearSatDown', bear);
  const place = { x: bear.den.x, y: bear.den.y - UNDER_HOOK };
  const hasHook = level.room.markers.some(
    (marker) => marker.kind === 'hook' && distance(marker, place) === 0,
  );
  if (!hasHook || isHooked(level, place)) switchTo(bear, 'happy', events, 'bearCheered');
}

export function isSeated(bear: Bear): boolean {
  return (bear.mode === 'hoping' || bear.mode === 'happy') && distance(bear, seatOf(bear)) === 0;
}

export function isGivingChase({ mode }: Bear): boolean {
  return mode !== 'asleep' && mode !== 'hoping' && mode !== 'happy';
}

/** Whether a section's bear is on its way to its den, or has only just been made happy there. */
export function isBearAwaited({ woods }: Level, section: number): boolean {
  return woods.bears.some(
    (bear) =>
      bear.section === section &&
      (bear.mode === 'hoping' || (bear.mode === 'happy' && bear.ticks < toTicks(BEAR.joySeconds))),
  );
}

export function moveBear(state: DreamState, bear: Bear, events: DreamEvent[]): void {
  bear.ticks += 1;
  if (bear.mode === 'happy') return;
  if (bear.mode === 'hoping') return hope(state.level, bear, events);
  const quarries = quarriesOf(state, bear);
  const isPast = (place: Point, by: number) =>
    quarries.some(({ x }) => (x - place.x) * headingOf(bear) >= by);
  const hasLasted = (seconds: number) => bear.ticks >= toTicks(seconds);

  if (bear.mode === 'asleep') {
    if (isPast(bear, -BEAR.hearing)) switchTo(bear, 'waking', events, 'bearWoke');
  } else if (isPast(bear.den, -BEAR.finish)) switchTo(bear, 'hoping', events);
  else if (bear.mode === 'chasing') chase(state, bear, quarries, events);
  else if (bear.mode === 'waking') {
    if (hasLasted(BEAR.wakeSeconds) && isPast(bear, BEAR.headStart))
      switchTo(bear, 'chasing', events, 'bearSetOff');
  } else if (hasLasted(bear.mode === 'hugging' ? BEAR.hugSeconds : BEAR.sorrySeconds))
    switchTo(bear, 'chasing', events);
}
