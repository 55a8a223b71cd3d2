import type { Point } from '../../../../sim/game.ts';
import { times } from '../../../../sim/lists.ts';
import { TILE } from '../tuning.ts';
import {
  floorOf,
  SIGN_HINTS,
  isDoor,
  LOOK_NAMES,
  TUNE_NAMES,
  type Look,
  type TuneName,
  MARKERS,
  TILES,
  type SignHint,
  type Marker,
  type MarkerKind,
  type Room,
  type Section,
  type Tile,
} from './room.ts';

/** A line of the file, and its number there. */
interface Line {
  text: string;
  number: number;
  indent: number;
}

/** A word of a setting, and where it stands. */
interface Word {
  text: string;
  line: Line;
  column: number;
}

interface Block {
  heading: Line;
  name: string;
  /** Its `id:` line and its `stars:` line. */
  id?: Word;
  stars: Word[];
  hints: SignHint[];
  rows: Line[];
}

/** Throws an error that names the place in the file. */
type Fail = (line: Line, column: number, message: string) => never;

const TILE_BY_SYMBOL: Partial<Record<string, Tile>> = TILES;
const MARKER_BY_SYMBOL: Partial<Record<string, MarkerKind>> = MARKERS;
const ID = /^[a-z0-9-]+$/;
const TRACKS = '-|';
const WEATHER = new Set<Tile | undefined>(['fog', 'windLeft', 'windRight', 'updraft']);
const GROUNDED = new Set<MarkerKind>(['checkpoint', 'sign', 'terror', 'bigTerror']);

/** Reads a room from its text. A mistake is reported as `file:line:column: what is wrong`. */
export function parseRoom(file: string, text: string): Room {
  const fail: Fail = (line, column, message) => {
    throw new Error(`${file}:${line.number}:${line.indent + column + 1}: ${message}`);
  };
  const { name, look, tune = look, isUpward, blocks } = readBlocks(text, fail);
  const sizes = blocks.map(({ rows }) => ({ columns: rows[0]?.text.length ?? 0, rows: rows.length }));
  const [along, across] = isUpward ? (['rows', 'columns'] as const) : (['columns', 'rows'] as const);
  const total = {
    columns: 0,
    rows: 0,
    [across]: sizes[0]?.[across] ?? 0,
    [along]: sizes.reduce((sum, size) => sum + size[along], 0),
  };
  const tiles = Array<Tile>(total.columns * total.rows).fill('air');
  const markers: Marker[] = [];
  const [sectionId, starId] = [uniqueIds('section', fail), uniqueIds('star', fail)];
  let before = 0;

  const [first, ...rest] = blocks.map((block, index): Section => {
    const size = sizes[index] ?? total;
    if (size[across] !== total[across]) {
      fail(
        block.heading,
        0,
        `this section has ${size[across]} ${across}, and the first has ${total[across]}`,
      );
    }
    const corner = isUpward ? { x: 0, y: total.rows - before - size.rows } : { x: before, y: 0 };
    before += size[along];

    const id = sectionId(block.id ?? { text: block.name, line: block.heading, column: 9 });
    const read = readGrid(block, corner, index, fail);
    const stars = read.markers.filter(({ kind }) => kind === 'star');
    const spare = block.stars[stars.length];
    if (spare) fail(spare.line, spare.column, `this section has no star for "${spare.text}"`);
    for (const [nth, star] of stars.entries())
      star.id = starId(block.stars[nth] ?? { text: `${id} ${nth + 1}`, line: block.heading, column: 0 });
    for (const [row, line] of read.tiles.entries()) {
      tiles.splice((corner.y + row) * total.columns + corner.x, line.length, ...line);
    }
    markers.push(...read.markers);
    const [checkpoint, second] = read.markers.filter(({ kind }) => kind === 'checkpoint');
    if (!checkpoint || second) return fail(block.heading, 0, 'a section needs exactly one checkpoint, C');
    const [left, top] = [corner.x * TILE, corner.y * TILE];
    const box = { left, top, right: left + size.columns * TILE, bottom: top + size.rows * TILE };
    return { id, name: block.name, ...box, checkpoint: floorOf(checkpoint) };
  });

  if (!first)
    return fail(
      { text, number: 1, indent: 0 },
      0,
      'a room needs a line such as "section: First steps", and a grid',
    );
  return { name, look, tune, ...total, tiles, sections: [first, ...rest], markers };
}

/** Gives back each id that it is handed, and refuses one that it has had before. */
function uniqueIds(kind: string, fail: Fail) {
  const used = new Set<string>();
  return ({ text, line, column }: Word): string => {
    if (used.has(text)) fail(line, column, `there is already a ${kind} "${text}"`);
    used.add(text);
    return text;
  };
}

/** The words after a setting's colon. */
function wordsOf(line: Line): Word[] {
  const start = line.text.indexOf(':') + 1;
  return [...line.text.slice(start).matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    line,
    column: start + index,
  }));
}

function idsOn(line: Line, fail: Fail): Word[] {
  const words = wordsOf(line);
  const wrong = words.find(({ text }) => !ID.test(text));
  return wrong ? fail(line, wrong.column, 'an id has only small letters, digits and hyphens') : words;
}

function readBlocks(text: string, fail: Fail) {
  const room = {
    name: '',
    look: 'castles' as Look,
    tune: undefined as TuneName | undefined,
    isUpward: false,
    blocks: [] as Block[],
  };
  for (const [index, raw] of text.split('\n').entries()) {
    // Trimming also takes care of Windows line ends and a byte order mark.
    const line = { text: raw.trim(), number: index + 1, indent: raw.search(/\S/) };
    if (line.text === '' || line.text.startsWith(';')) continue;
    const [, setting, value = ''] = /^(\w+):\s*(.*)$/.exec(line.text) ?? [];
    const block = room.blocks.at(-1);

    if (setting === 'name') room.name = value;
    else if (setting === 'look')
      room.look =
        LOOK_NAMES.find((look) => look === value) ??
        fail(line, 6, `look must be one of ${LOOK_NAMES.join(', ')}`);
    else if (setting === 'tune')
      room.tune =
        TUNE_NAMES.find((tune) => tune === value) ??
        fail(line, 6, `tune must be one of ${TUNE_NAMES.join(', ')}`);
    else if (setting === 'join') {
      if (value !== 'across' && value !== 'upward') fail(line, 6, 'join must be "across" or "upward"');
      room.isUpward = value === 'upward';
    } else if (setting === 'section') {
      room.blocks.push({ heading: line, name: value, stars: [], hints: [], rows: [] });
    } else if (!block) fail(line, 0, 'expected "name:", "join:" or "section:"');
    else if (setting === 'id') {
      const [id, second] = idsOn(line, fail);
      block.id = id && !second ? id : fail(line, second?.column ?? 3, 'an id is one word');
    } else if (setting === 'stars') block.stars = idsOn(line, fail);
    else if (setting === 'signs') {
      block.hints = wordsOf(line).map(
        (word) =>
          SIGN_HINTS.find((hint) => hint === word.text) ??
          fail(line, word.column, `"${word.text}" is not one of ${SIGN_HINTS.join(', ')}`),
      );
    } else block.rows.push(line);
  }
  return room;
}

function readGrid({ rows, hints }: Block, corner: Point, section: number, fail: Fail) {
  const width = rows[0]?.text.length ?? 0;
  const symbolAt = (column: number, row: number) => rows[row]?.text[column] ?? '';
  const centreOf = (column: number, row: number) => ({
    x: (corner.x + column + 0.5) * TILE,
    y: (corner.y + row + 0.5) * TILE,
  });
  const markers: Marker[] = [];
  const unusedHints = [...hints];

  function trackEnd(column: number, row: number): Point | undefined {
    for (const [x, y, track] of [
      [1, 0, '-'],
      [-1, 0, '-'],
      [0, 1, '|'],
      [0, -1, '|'],
    ] as const) {
      let length = 0;
      while (symbolAt(column + x * (length + 1), row + y * (length + 1)) === track) length += 1;
      if (length > 0) return centreOf(column + x * length, row + y * length);
    }
    return undefined;
  }

  function readSymbol(line: Line, column: number, row: number): Tile {
    const symbol = symbolAt(column, row);
    const kind = MARKER_BY_SYMBOL[symbol];
    if (!kind && !TRACKS.includes(symbol))
      return TILE_BY_SYMBOL[symbol] ?? fail(line, column, `"${symbol}" is not a tile`);

    if (kind) {
      const marker: Marker = { kind, section, ...centreOf(column, row) };
      const isOnGround = /[#=()]/.test(symbolAt(column, row + 1));
      if ((GROUNDED.has(kind) || isDoor(kind)) && !isOnGround)
        fail(line, column, `"${symbol}" needs ground under it`);
      if (kind === 'sign')
        marker.hint = unusedHints.shift() ?? fail(line, column, 'this sign has no word on a "signs:" line');
      if (kind === 'bed')
        marker.to = trackEnd(column, row) ?? fail(line, column, 'a bed needs a track of - or | beside it');
      markers.push(marker);
    }
    // Wind or fog on both sides carries on behind a marker or a track.
    const [left, right] = [-1, 1].map((side) => TILE_BY_SYMBOL[symbolAt(column + side, row)]);
    const [above, below] = [-1, 1].map((side) => TILE_BY_SYMBOL[symbolAt(column, row + side)]);
    return (
      (left === right && WEATHER.has(left) && left) ||
      (above === below && WEATHER.has(above) && above) ||
      'air'
    );
  }

  const tiles = rows.map((line, row) => {
    const { length } = line.text;
    if (length !== width)
      fail(line, Math.min(length, width), `this row is ${length} wide, and the first is ${width}`);
    return times(length, (column) => readSymbol(line, column, row));
  });
  return { tiles, markers };
}
