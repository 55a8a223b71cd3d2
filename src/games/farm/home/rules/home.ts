import { times } from '../../../../sim/lists.ts';
import type { Animal } from './animals.ts';
import type { Cross, Flower, Pair } from './flowers.ts';
import type { Costume, Decoration, Good, Hat, Paint } from './goods.ts';

/** Beds are counted row by row, from the left. Only neighbours in a row are side by side. */
export const BEDS = 20;
export const BEDS_IN_A_ROW = 5;

/** A bed with a flower in it. */
export interface Bed {
  flower: Flower;
  /** Until it has made a cross. A dry flower is as happy as a watered one. */
  isWatered: boolean;
  /** For how many seconds a cross has been growing between this bed and the next, if one is. */
  bud: number | null;
}

/** A place in the garden's world, in whole units. */
export interface Spot {
  x: number;
  y: number;
}

/** A decoration that stands in the garden, with its foot on the spot. */
export interface Placed extends Spot {
  /** Its own for as long as it stands, wherever it is moved. */
  id: number;
  decoration: Decoration;
}

/** Null is the house, or the farmer, as at the start. */
export interface Look {
  paint: Paint | null;
  hat: Hat | null;
  costume: Costume | null;
}

export type Counts<Name extends string> = Partial<Record<Name, number>>;

export interface Home {
  /** Every flower that she has. Those that are in no bed are in her basket. */
  flowers: Counts<Flower>;
  /** Everything that she has bought or been given, whether it is in use or put away. */
  goods: Counts<Good>;
  beds: (Bed | null)[];
  /** In the order in which they were put out. */
  placed: Placed[];
  look: Look;
  /** The decorations that she has marked, latest first. */
  marked: Decoration[];
  /** The crosses that she has found, and each pair that has made one. */
  crosses: Partial<Record<Cross, Pair[]>>;
  /** Those who have come, in order. */
  animals: Animal[];
  /** The day on which the last one was left, and how many she has opened. */
  surprise: { day: number | null; isWaiting: boolean; opened: number };
  /** Goes up with each change. Where two homes meet, the one with more keeps its arrangement. */
  changes: number;
}

export const EMPTY_HOME: Home = {
  flowers: {},
  goods: {},
  beds: times(BEDS, () => null),
  placed: [],
  look: { paint: null, hat: null, costume: null },
  marked: [],
  crosses: {},
  animals: [],
  surprise: { day: null, isWaiting: false, opened: 0 },
  changes: 0,
};
