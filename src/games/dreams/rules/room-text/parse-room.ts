import { sum } from '../../../../sim/lists.ts';
import { floorOf, type Room, type RoomId, type Rooms, type Section, type Tile } from '../room/room.ts';
import { TILE } from '../tuning.ts';
import { readDraft, type Draft, type Phrase, type SectionDraft } from './draft.ts';
import { readGrid, symbolsOf, type Placed, type Plot } from './grid.ts';
import { LIMITS, START, type Mistake, type Report } from './mistakes.ts';
import { checkCounts, checkSpace } from './playable.ts';

/** A room that is safe to play, or else what is wrong with its text, from the top down. */
export type Parsed = { room: Room; mistakes: [] } | { room: null; mistakes: Mistake[] };

/** Reads any text at all, and never throws. `roomIds` are the rooms that its doors may lead to. */
export function parseRoom(text: string, roomIds: readonly RoomId[]): Parsed {
  const mistakes: Mistake[] = [];
  const report: Report = ({ line, column }, kind, words) => mistakes.push({ kind, line, column, words });
  const room = readRoom(text, roomIds, report);
  mistakes.sort((a, b) => a.line - b.line || a.column - b.column);
  return room && mistakes.length === 0 ? { room, mistakes: [] } : { room: null, mistakes };
}

/** Reads the game's own rooms, which are named after their files, and throws the first mistake as `file:line:column: words`. */
export function parseRooms(texts: Record<RoomId, string>): Rooms {
  const rooms = Object.entries(texts).map(([id, text]): [RoomId, Room] => {
    const { room, mistakes } = parseRoom(text, Object.keys(texts));
    if (room) return [id, { ...room, name: id }];
    const [first] = mistakes.map(({ line, column, words }) => `${id}.txt:${line}:${column}: ${words}`);
    throw new Error(mistakes.length > 1 ? `${first} (and ${mistakes.length - 1} more)` : first);
  });
  return Object.fromEntries(rooms);
}

/** Each stage goes on past its mistakes. It gives up only where there is too much, or no shape, to go on with. */
function readRoom(text: string, roomIds: readonly RoomId[], report: Report): Room | null {
  function isWithin(limit: number, count: number, what: string): boolean {
    if (count > limit) report(START, 'tooBig', `a room has at most ${limit} ${what}, and this has ${count}`);
    return count <= limit;
  }

  if (!isWithin(LIMITS.characters, text.length, 'characters')) return null;
  const draft = readDraft(text, roomIds, report);
  if (!isWithin(LIMITS.sections, draft.sections.length, 'sections')) return null;
  const { columns, rows, parts } = layOut(draft, report);
  if (!isWithin(LIMITS.side, columns, 'columns') || !isWithin(LIMITS.side, rows, 'rows')) return null;

  const grids = parts.map((part, index) => ({
    ...part,
    ...readGrid(draft, part.section, part.plot, index, report),
  }));
  const placed = grids.flatMap((grid) => grid.placed);
  if (!isWithin(LIMITS.things, placed.length, 'things')) return null;
  checkCounts(placed, report);
  for (const [symbol, door] of draft.doors) {
    if (!draft.sections.some((section) => section.rows.some((row) => row.text.includes(symbol))))
      report(door, 'spareWord', `no section has a door ${symbol}`);
  }

  const ids = { section: uniqueIds('section', report), star: uniqueIds('star', report) };
  const sections = grids.flatMap(
    (grid) => sectionOf(grid.section, grid.plot, grid.placed, ids, report) ?? [],
  );
  const [first, ...rest] = sections;
  const isWhole = grids.every(
    ({ plot, tiles }) =>
      isFilled(plot, tiles) && (draft.isUpward ? plot.columns === columns : plot.rows === rows),
  );
  if (!first || !isWhole) return null;

  const tiles = Array<Tile>(columns * rows).fill('air');
  for (const { plot, tiles: lines } of grids)
    lines.forEach((line, row) => tiles.splice((plot.y + row) * columns + plot.x, line.length, ...line));
  const { name, look, tune = look, players } = draft;
  const markers = placed.map(({ marker }) => marker);
  const room: Room = { name, look, tune, players, columns, rows, tiles, sections: [first, ...rest], markers };
  checkSpace(room, placed, report);
  return room;
}

function isFilled({ columns }: Plot, tiles: Tile[][]): boolean {
  return tiles.every((row) => row.length === columns);
}

/** Joins the sections side by side, or each on top of the last. */
function layOut({ sections, isUpward }: Draft, report: Report) {
  if (sections.length === 0)
    report(START, 'empty', 'a room needs a line such as "section: First steps", and a grid');
  const [along, across] = isUpward ? (['rows', 'columns'] as const) : (['columns', 'rows'] as const);
  const sized = sections.map((section) => ({
    section,
    size: { columns: symbolsOf(section.rows[0]?.text ?? '').length, rows: section.rows.length },
  }));
  const total = { columns: 0, rows: 0 };
  total[across] = sized[0]?.size[across] ?? 0;
  total[along] = sum(sized.map(({ size }) => size[along]));

  let before = 0;
  const parts = sized.map(({ section, size }) => {
    if (size[across] !== total[across]) {
      const words = `this section has ${size[across]} ${across}, and the first has ${total[across]}`;
      report(section.heading, 'unevenSection', words);
    }
    const corner = isUpward ? { x: 0, y: total.rows - before - size.rows } : { x: before, y: 0 };
    before += size[along];
    return { section, plot: { ...corner, ...size } };
  });
  return { ...total, parts };
}

type UniqueId = (id: Phrase) => string;

/** Gives back each id that it is handed, and reports one that it has had before. */
function uniqueIds(kind: string, report: Report): UniqueId {
  const used = new Set<string>();
  return (id) => {
    if (used.has(id.text)) report(id, 'sameId', `there is already a ${kind} "${id.text}"`);
    used.add(id.text);
    return id.text;
  };
}

/** Also gives the section's stars, feathers and moons their ids. */
function sectionOf(
  draft: SectionDraft,
  plot: Plot,
  placed: readonly Placed[],
  ids: Record<'section' | 'star', UniqueId>,
  report: Report,
): Section | null {
  const id = ids.section(draft.id ?? draft.name);
  const stars = placed.filter(({ marker }) => marker.kind === 'star');
  for (const [nth, { marker, at }] of stars.entries())
    marker.id = ids.star(draft.stars[nth] ?? { ...at, text: `${id} ${nth + 1}` });
  for (const spare of draft.stars.slice(stars.length))
    report(spare, 'spareWord', `this section has no star for "${spare.text}"`);
  for (const kind of ['feather', 'moon']) {
    const finds = placed.filter(({ marker }) => marker.kind === kind);
    for (const [nth, { marker }] of finds.entries()) marker.id = `${id} ${nth + 1}`;
  }

  const checkpoint = placed.find(({ marker }) => marker.kind === 'checkpoint');
  if (!checkpoint) {
    report(draft.heading, 'noCheckpoint', 'a section needs a checkpoint, C');
    return null;
  }
  const [left, top] = [plot.x * TILE, plot.y * TILE];
  const box = { left, top, right: left + plot.columns * TILE, bottom: top + plot.rows * TILE };
  return { id, ...box, checkpoint: floorOf(checkpoint.marker) };
}
