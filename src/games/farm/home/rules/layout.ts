// Where everything is at home. There is one world for every shape of screen, and a camera that pans over it.
import { boxOn, type Box } from '../../../../sim/box.ts';
import { BEDS_IN_A_ROW, type Spot } from './home.ts';

export const WORLD = { width: 1760, height: 1320 };

/** A decoration's footprint stays within this. */
export const LAWN: Box = { left: 10, top: 500, right: 1750, bottom: 1150 };

export const HOUSE: Spot = { x: 880, y: 570 };
export const HOUSE_SIZE = { width: 320, height: 290 };
export const HOUSE_BOX = boxOn(HOUSE, HOUSE_SIZE.width, HOUSE_SIZE.height);

/** By seat, on the path between the beds. */
export const FARMER_SPOTS: readonly [Spot, Spot] = [
  { x: 880, y: 800 },
  { x: 880, y: 935 },
];
export const FARMER_BOX = boxOn(FARMER_SPOTS[0], 88, 124);

/** Where a day's surprise waits. */
export const PARCEL: Spot = { x: 945, y: 650 };
export const PARCEL_BOX = boxOn(PARCEL, 88, 88);

export const BED_WIDTH = 88;
const ROW_DEPTH = 136;
/** The first bed of each row: two rows to the left of the path, and two to the right. */
const ROWS: readonly [Spot, ...Spot[]] = [
  { x: 426, y: 772 },
  { x: 426, y: 772 + ROW_DEPTH },
  { x: 982, y: 772 },
  { x: 982, y: 772 + ROW_DEPTH },
];

/** Where a bed's flower is rooted. */
export function bedSpot(bed: number): Spot {
  const { x, y } = ROWS[Math.floor(bed / BEDS_IN_A_ROW)] ?? ROWS[0];
  return { x: x + (bed % BEDS_IN_A_ROW) * BED_WIDTH, y };
}

/** A bed and its flower, for a finger. These meet and never overlap. */
export function bedBox(bed: number): Box {
  const { x, y } = bedSpot(bed);
  return boxOn({ x, y: y + 32 }, BED_WIDTH, ROW_DEPTH);
}

/** The ground that the house, the parcel, and the beds with the path between them take up. */
export const TAKEN: readonly Box[] = [
  { ...HOUSE_BOX, bottom: HOUSE.y + 20 },
  boxOn(PARCEL, 70, 30),
  { left: 384, top: 724, right: 1376, bottom: 945 },
];
