import { cached } from '../../../../sim/cached.ts';
import { sum } from '../../../../sim/lists.ts';
import type { Cell, Page, Plan } from './plan.ts';

// Where a plan's pages lie, in tiles.

export interface Size {
  columns: number;
  rows: number;
}

type Pages = Pick<Plan, 'join' | 'pages'>;

export function sizeOfPage({ rows }: Page): Size {
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

export function sizeOf({ join, pages }: Pages): Size {
  const along = join === 'upward' ? 'rows' : 'columns';
  return { ...sizeOfPage(pages[0]), [along]: sum(pages.map((page) => sizeOfPage(page)[along])) };
}

/** Each page's top left cell. */
export const cornersOf = cached((plan: Pages): Cell[] => {
  const edge = { column: 0, row: sizeOf(plan).rows };
  return plan.pages.map((page) => {
    const { columns, rows } = sizeOfPage(page);
    if (plan.join === 'upward') return { column: 0, row: (edge.row -= rows) };
    edge.column += columns;
    return { column: edge.column - columns, row: 0 };
  });
});

/** A cell of one page, from that page's own corner. */
export interface Spot extends Cell {
  page: number;
}

/** Undefined outside the room. */
export function spotAt(plan: Pages, cell: Cell): Spot | undefined {
  return cornersOf(plan)
    .map((corner, page) => ({ page, column: cell.column - corner.column, row: cell.row - corner.row }))
    .find(({ page, column, row }) => plan.pages[page]?.rows[row]?.[column] !== undefined);
}

export function cellOf(plan: Pages, { page, column, row }: Spot): Cell {
  const corner = cornersOf(plan)[page] ?? { column: 0, row: 0 };
  return { column: corner.column + column, row: corner.row + row };
}

export function symbolAt(plan: Pages, cell: Cell): string | undefined {
  const spot = spotAt(plan, cell);
  return spot && plan.pages[spot.page]?.rows[spot.row]?.[spot.column];
}

/** The cells of a page that hold any of these symbols, row by row from the top. */
export function cellsWith({ rows }: Page, symbols: string): Cell[] {
  const cells: Cell[] = [];
  // Most rows have none, and a pattern finds that out many times faster than the loop.
  const pattern = new RegExp(`[${symbols.replaceAll(/\W/g, '\\$&')}]`);
  rows.forEach((line, row) => {
    if (!pattern.test(line)) return;
    for (let column = 0; column < line.length; column++)
      if (symbols.includes(line.charAt(column))) cells.push({ column, row });
  });
  return cells;
}

/** The page with another symbol in these cells. A sign that is covered takes its word with it. */
export function overwritten(page: Page, cells: readonly Cell[], symbol: string): Page {
  const rows = [...page.rows];
  for (const { column, row } of cells) {
    const line = rows[row];
    if (line) rows[row] = line.slice(0, column) + symbol + line.slice(column + 1);
  }
  const isKept = cellsWith(page, '?').map(({ column, row }) => rows[row]?.[column] === '?');
  return { rows, signs: page.signs.filter((_, index) => isKept[index]) };
}

export function mapPages(
  { pages: [first, ...rest] }: Pages,
  change: (page: Page, index: number) => Page,
): Plan['pages'] {
  return [change(first, 0), ...rest.map((page, index) => change(page, index + 1))];
}
