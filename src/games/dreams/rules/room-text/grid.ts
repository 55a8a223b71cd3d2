import type { Point } from '../../../../sim/game.ts';
import {
  HOOK_SEATS,
  HUB,
  isForTwo,
  MARKERS,
  SIGN_HINTS,
  TILES,
  type Marker,
  type MarkerKind,
  type Tile,
} from '../room/room.ts';
import { TILE } from '../tuning.ts';
import { DOOR_SYMBOL, type Draft, type SectionDraft } from './draft.ts';
import type { Position, Report } from './mistakes.ts';

/** A marker, and where its symbol is in the text. */
export interface Placed {
  marker: Marker;
  at: Position;
}

/** Where a section lies in its room, in tiles. */
export interface Plot extends Point {
  columns: number;
  rows: number;
}

const TILE_BY_SYMBOL: Partial<Record<string, Tile>> = TILES;
const MARKER_BY_SYMBOL: Partial<Record<string, MarkerKind>> = MARKERS;
const TRACKS = [
  [1, 0, '-'],
  [-1, 0, '-'],
  [0, 1, '|'],
  [0, -1, '|'],
] as const;
const WEATHER = new Set<Tile | undefined>(['fog', 'windLeft', 'windRight', 'updraft']);
const GROUNDED = new Set<MarkerKind>([
  'checkpoint',
  'sign',
  'terror',
  'bigTerror',
  'guard',
  'tiptoe',
  'train',
  'door',
  'makerDoor',
  'seeSaw',
  'friend',
]);

/** By code point, so that a stray symbol outside the alphabet is one mistake and not two. */
export function symbolsOf(text: string): string[] {
  return Array.from(text);
}

/** Reads the rows of one section into tiles and markers. */
export function readGrid(
  draft: Draft,
  { rows, signs }: SectionDraft,
  plot: Plot,
  section: number,
  report: Report,
) {
  const symbols = rows.map(({ text }) => symbolsOf(text));
  const symbolAt = (column: number, row: number) => symbols[row]?.[column] ?? '';
  const centreOf = (column: number, row: number) => ({
    x: (plot.x + column + 0.5) * TILE,
    y: (plot.y + row + 0.5) * TILE,
  });
  const placed: Placed[] = [];
  let signsRead = 0;

  function trackEnd(column: number, row: number): Point | undefined {
    for (const [x, y, track] of TRACKS) {
      let length = 0;
      while (symbolAt(column + x * (length + 1), row + y * (length + 1)) === track) length += 1;
      if (length > 0) return centreOf(column + x * length, row + y * length);
    }
    return undefined;
  }

  function readMarker(kind: MarkerKind, column: number, row: number, at: Position): Marker {
    const symbol = symbolAt(column, row);
    const marker: Marker = { kind, section, ...centreOf(column, row) };
    if (GROUNDED.has(kind) && !/[#=()]/.test(symbolAt(column, row + 1)))
      report(at, 'noGround', `"${symbol}" needs ground under it`);

    if (symbol in HOOK_SEATS) marker.seat = HOOK_SEATS[symbol];
    if (isForTwo(marker) && draft.players < 2)
      report(at, 'unknownSymbol', `"${symbol}" needs a room with the line "players: 2"`);

    if (kind === 'sign') {
      const word = signs[signsRead++];
      if (!word) report(at, 'blankSign', 'this sign has no word on a "signs:" line');
      marker.hint = SIGN_HINTS.find((hint) => hint === word?.text);
    } else if (kind === 'bed') {
      marker.to = trackEnd(column, row);
      if (!marker.to) report(at, 'noTrack', 'a bed needs a track of - or | beside it');
    } else if (kind === 'moth') {
      marker.to = trackEnd(column, row);
    } else if (kind === 'door') {
      const door = draft.doors.get(symbol);
      if (!door && DOOR_SYMBOL.test(symbol))
        report(at, 'doorToNowhere', `this door needs a line such as "door: ${symbol} tower"`);
      const { leadsTo = HUB, needsKeys = false, starsNeeded = 0 } = door ?? {};
      Object.assign(marker, { leadsTo, needsKeys, starsNeeded });
    }
    return marker;
  }

  /** Wind or fog on both sides goes on behind a marker or a track. */
  function tileBehind(column: number, row: number): Tile {
    const [left, right] = [-1, 1].map((side) => TILE_BY_SYMBOL[symbolAt(column + side, row)]);
    const [above, below] = [-1, 1].map((side) => TILE_BY_SYMBOL[symbolAt(column, row + side)]);
    return (
      (left === right && WEATHER.has(left) && left) ||
      (above === below && WEATHER.has(above) && above) ||
      'air'
    );
  }

  function readSymbol(symbol: string, column: number, row: number, at: Position): Tile {
    const tile = TILE_BY_SYMBOL[symbol];
    if (tile) return tile;
    const kind = DOOR_SYMBOL.test(symbol) ? 'door' : MARKER_BY_SYMBOL[symbol];
    if (kind) placed.push({ marker: readMarker(kind, column, row, at), at });
    else if (symbol !== '-' && symbol !== '|') report(at, 'unknownSymbol', `"${symbol}" is not a tile`);
    return tileBehind(column, row);
  }

  const tiles = rows.map(({ line, column: start }, row) => {
    const inRow = symbols[row] ?? [];
    if (inRow.length !== plot.columns) {
      const at = { line, column: start + Math.min(inRow.length, plot.columns) };
      report(at, 'unevenRow', `this row is ${inRow.length} wide, and the first is ${plot.columns}`);
    }
    return inRow.map((symbol, column) => readSymbol(symbol, column, row, { line, column: start + column }));
  });
  for (const spare of signs.slice(signsRead))
    report(spare, 'spareWord', `this section has no sign for "${spare.text}"`);
  return { tiles, placed };
}
