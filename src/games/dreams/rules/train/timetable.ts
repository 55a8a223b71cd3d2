import { contains } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { clamp, lerp } from '../../../../sim/math.ts';
import { floorOf, sectionIn, tileUnder, type Marker, type Room, type Tile } from '../room/room.ts';
import { TILE } from '../tuning.ts';

export const TRAIN = {
  car: 72,
  mostCars: 3,
  /** Level with a step beside the rails, and clear of thorns. */
  height: TILE,
  /** Slow enough that a jump from its middle comes down on it again. */
  speed: 125,
  gatherSeconds: 0.7,
  waitSeconds: 1.6,
  /** The last part of its wait, which does not begin until it is wanted. */
  boardingSeconds: 0.7,
};

const GROUND = new Set<Tile>(['solid', 'shelf', 'beltLeft', 'beltRight']);
const OPEN = new Set<Tile>(['air', 'thorns', 'fog', 'windLeft', 'windRight', 'updraft']);

export interface Train {
  /** The ends of its rails, and the floor that they lie on. */
  left: number;
  right: number;
  floor: number;
  cars: number;
  /** Where its middle is at the end that it starts from, and at the other. */
  from: number;
  to: number;
  tripTicks: number;
}

/** Rails are laid along the level ground on both sides, as far as a wall, a drop or the section's edge. */
function trainFrom(room: Room, marker: Marker): Train {
  const section = sectionIn(room, marker.section);
  const isLevel = (place: Point) =>
    contains(section, place) &&
    OPEN.has(tileUnder(room, place)) &&
    GROUND.has(tileUnder(room, floorOf(place)));
  const endTo = (side: number) => {
    let { x } = marker;
    while (isLevel({ x: x + side * TILE, y: marker.y })) x += side * TILE;
    return x + (side * TILE) / 2;
  };
  const [left, right] = [endTo(-1), endTo(1)];
  // Short rails get a short train, so that it has somewhere to go.
  const cars = clamp(Math.floor((right - left) / 2 / TRAIN.car), 1, TRAIN.mostCars);
  const middle = (left + right) / 2;
  const run = Math.max(right - left - cars * TRAIN.car, 0);
  const way = marker.x > middle ? -1 : 1;
  const tripTicks = toTicks(run / TRAIN.speed + TRAIN.gatherSeconds);
  const [from, to] = [middle - (way * run) / 2, middle + (way * run) / 2];
  return { left, right, floor: floorOf(marker).y, cars, from, to, tripTicks };
}

/** One to a track. A train is known by its place in this list. */
export const trainsIn = cached((room: Room) =>
  room.markers
    .filter(({ kind }) => kind === 'train')
    .map((marker) => trainFrom(room, marker))
    .filter(
      (train, index, all) =>
        all.findIndex(({ left, floor }) => left === train.left && floor === train.floor) === index,
    ),
);

export function lengthOf({ cars }: Train): number {
  return cars * TRAIN.car;
}

/** Ticks since it set off. They are below 0 while it waits to. */
export function ticksUnderWay({ tripTicks }: Train, ticks: number): number {
  const wait = toTicks(TRAIN.waitSeconds);
  return (ticks % (wait + tripTicks)) - wait;
}

/** The way that it is going, or about to go. */
export function headingOf({ from, to, tripTicks }: Train, ticks: number): 1 | -1 {
  const isOutward = (ticks / (toTicks(TRAIN.waitSeconds) + tripTicks)) % 2 < 1;
  return isOutward === to >= from ? 1 : -1;
}

/** The middle of its top. It follows from the train's own clock, which may fall between ticks. */
export function trainAt(train: Train, ticks: number): Point {
  const seconds = Math.max(ticksUnderWay(train, ticks), 0) * TICK_SECONDS;
  const trip = train.tripTicks * TICK_SECONDS;
  const gather = Math.min(TRAIN.gatherSeconds, trip / 2);
  // It gathers speed evenly, keeps it, and loses it as evenly.
  const covered = (time: number) => (time < gather ? (time * time) / (2 * gather) : time - gather / 2);
  const whole = trip - gather;
  const share = (seconds < trip / 2 ? covered(seconds) : whole - covered(trip - seconds)) / whole;
  const ends = [Math.min(train.from, train.to), Math.max(train.from, train.to)] as const;
  return {
    x: lerp(...ends, headingOf(train, ticks) > 0 ? share : 1 - share),
    y: train.floor - TRAIN.height,
  };
}
