import type { Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { TILE } from '../tuning.ts';

// Level data: what a room is, once read from its text. docs/rooms.md describes the text.

/** The name of a room's file, which is what doors and saves call it. */
export type RoomId = string;
export type Rooms = Readonly<Record<RoomId, Room>>;

/** Where a dream begins, and every way home leads. It is the only room that the rules know by name. */
export const HUB: RoomId = 'hub';

export const LOOK_NAMES = [
  'castles',
  'sea',
  'biscuits',
  'toys',
  'crystals',
  'playground',
  'woods',
  'clocks',
] as const;
/** Each look has a tune of the same name, but any tune may go with any look. */
export const TUNE_NAMES = [...LOOK_NAMES, 'lullaby'] as const;

export const TILES = {
  '.': 'air',
  '#': 'solid',
  '=': 'shelf',
  x: 'thorns',
  '%': 'fog',
  '<': 'windLeft',
  '>': 'windRight',
  '^': 'updraft',
  M: 'mattress',
  B: 'biscuit',
  X: 'toyBlock',
  '(': 'beltLeft',
  ')': 'beltRight',
  G: 'sunGate',
  H: 'moonGate',
  F: 'fightGate',
  V: 'tickBlock',
  v: 'tockBlock',
  L: 'moonflower',
  _: 'shadow',
} as const;

export const MARKERS = {
  C: 'checkpoint',
  '?': 'sign',
  '*': 'star',
  K: 'key',
  f: 'feather',
  m: 'moon',
  z: 'friend',
  '+': 'cloudPickup',
  h: 'heart',
  o: 'hook',
  b: 'bed',
  t: 'terror',
  T: 'bigTerror',
  d: 'drone',
  g: 'guard',
  e: 'gobbler',
  n: 'tiptoe',
  R: 'train',
  W: 'lunafur',
  U: 'hourglass',
  '&': 'greatBell',
  N: 'owl',
  l: 'moth',
  $: 'bear',
  '!': 'bell',
  '@': 'hoop',
  S: 'seeSaw',
  p: 'hook',
  q: 'hook',
  A: 'makerDoor',
  /** The way home. Other doors are digits, which the room's text gives their rooms. */
  E: 'door',
} as const;

/** The hooks that take only one seat's cloud. */
export const HOOK_SEATS: Partial<Record<string, number>> = { p: 0, q: 1 };

export const SIGN_HINTS = [
  'run',
  'jump',
  'cloud',
  'chain',
  'swing',
  'door',
  'refill',
  'wind',
  'ride',
  'updraft',
  'fog',
  'hook',
  'hooks',
  'oldest',
  'refuge',
  'bat',
  'dark',
  'moonflower',
  'shadow',
  'moth',
  'dazzle',
  'bear',
  'stomp',
  'guard',
  'gobbler',
  'tiptoe',
  'train',
  'hourglass',
  'tick-tock',
  'tip',
  'strike',
  'bells',
  'leg-up',
  'own-hook',
  'steps',
  'see-saw',
  'ball',
] as const;

export type Look = (typeof LOOK_NAMES)[number];
export type TuneName = (typeof TUNE_NAMES)[number];
export type Tile = (typeof TILES)[keyof typeof TILES];
export type Gate = Extract<Tile, `${string}Gate`>;
export type SignHint = (typeof SIGN_HINTS)[number];
export type MarkerKind = (typeof MARKERS)[keyof typeof MARKERS];

/** Something placed in a room. Its point is the middle of its tile; `floorOf` gives the middle of its foot. */
export interface Marker extends Point {
  kind: MarkerKind;
  section: number;
  /** What saves call a star, a feather or a moon. */
  id?: string;
  /** A sign's hint. */
  hint?: SignHint;
  /** The far end of a bed's or a moth's track. */
  to?: Point;
  /** Whose a hook is, if it is not anybody's. */
  seat?: number;
}

export interface Door extends Marker {
  kind: 'door';
  leadsTo: RoomId;
  /** It opens only to all the keys there are. */
  needsKeys: boolean;
  /** It opens only to this many stars. */
  starsNeeded: number;
}

/** One idea's worth of a room. Its gates answer to its own hooks and nightmares. */
export interface Section extends Box {
  /** What saves and the catalogue call it. */
  id: string;
  /** Where P.J.'s feet appear. */
  checkpoint: Point;
}

export interface Room {
  /** For one of the game's own it is the id, which the catalogue has words for. A made room's is from its text. */
  name: string;
  look: Look;
  tune: TuneName;
  /** Its door opens only to so many. */
  players: 1 | 2;
  /** In tiles. */
  columns: number;
  rows: number;
  /** Row by row from the top. */
  tiles: readonly Tile[];
  /** In the order of play. */
  sections: readonly [Section, ...Section[]];
  markers: readonly Marker[];
  /** The room as it is written, if this is that one upside down. */
  turnedFrom?: Room;
}

/** Beyond the sides and the top there is wall, and below there is nothing. */
export function tileAt(room: Room, column: number, row: number): Tile {
  if (column < 0 || column >= room.columns || row < 0) return 'solid';
  return room.tiles[row * room.columns + column] ?? 'air';
}

export function tileUnder(room: Room, { x, y }: Point): Tile {
  return tileAt(room, Math.floor(x / TILE), Math.floor(y / TILE));
}

export function middleOfTile(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** The column and row of a place in a room's `tiles`. */
export function cellOf({ columns }: Room, index: number): [column: number, row: number] {
  return [index % columns, Math.floor(index / columns)];
}

/** A section by its number. What lies in none has the first. */
export function sectionIn({ sections }: Room, index: number): Section {
  return sections[index] ?? sections[0];
}

export function floorOf({ x, y }: Point): Point {
  return { x, y: y + TILE / 2 };
}

export function isDoor(marker: Marker): marker is Door {
  return marker.kind === 'door';
}

/** Whether it works only in a room for two. */
export function isForTwo({ kind, seat }: Marker): boolean {
  return kind === 'bell' || kind === 'hoop' || kind === 'seeSaw' || seat !== undefined;
}

export const starsIn = cached((room: Room) => room.markers.filter(({ kind }) => kind === 'star'));

export const doorsIn = cached((room: Room) => room.markers.filter(isDoor));

export const hasFightGates = cached((room: Room) => room.tiles.includes('fightGate'));
