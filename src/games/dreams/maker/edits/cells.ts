import { times } from '../../../../sim/lists.ts';
import type { SignHint } from '../../rules/room/room.ts';
import { tryToBuild } from '../plan/build.ts';
import { cellsWith, cornersOf, mapPages, spotAt, symbolAt } from '../plan/layout.ts';
import { limitPassed } from '../plan/limits.ts';
import type { Cell, Page, Plan } from '../plan/plan.ts';
import { AIR, isWeather, SIGN } from '../plan/symbols.ts';

/** A symbol for a cell, and if it is a sign, its word. */
export interface Mark extends Cell {
  symbol: string;
  hint?: SignHint | undefined;
}

const FIRST_HINT: SignHint = 'jump';

export const beside = ({ column, row }: Cell, across: number, down: number): Cell => ({
  column: column + across,
  row: row + down,
});

export const isSameCell = (a: Cell, b: Cell) => a.column === b.column && a.row === b.row;

/** From one cell to another, both included, each sharing a side with the last. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.abs(across) + Math.abs(down);
  return times(steps + 1, (step) => {
    const sideways = steps && Math.round((step * Math.abs(across)) / steps);
    return beside(from, sideways * Math.sign(across), (step - sideways) * Math.sign(down));
  });
}

function hintOn(page: Page, cell: Cell): SignHint | undefined {
  return page.signs[cellsWith(page, SIGN).findIndex((sign) => isSameCell(sign, cell))];
}

export function hintAt(plan: Plan, cell: Cell): SignHint | undefined {
  const spot = spotAt(plan, cell);
  const page = spot && plan.pages[spot.page];
  return page && hintOn(page, spot);
}

function markedPage(page: Page, marks: readonly Mark[]): Page {
  const rows = [...page.rows];
  for (const { column, row, symbol } of marks) {
    const line = rows[row];
    if (line?.[column]) rows[row] = line.slice(0, column) + symbol + line.slice(column + 1);
  }
  const isAsItWas = rows.every((line, row) => line === page.rows[row]);
  if (isAsItWas && marks.every((mark) => !mark.hint || mark.hint === hintOn(page, mark))) return page;
  const signs = cellsWith({ rows, signs: [] }, SIGN).map(
    (sign) => marks.findLast((mark) => isSameCell(mark, sign))?.hint ?? hintOn(page, sign) ?? FIRST_HINT,
  );
  return { rows, signs };
}

/** The plan with these marks, sound or not. Pages that do not change are shared, and so is the plan if none does. */
export function marked(plan: Plan, marks: readonly Mark[]): Plan {
  const spots = marks.flatMap((mark) => {
    const spot = spotAt(plan, mark);
    return spot ? { ...mark, ...spot } : [];
  });
  const pages = mapPages(plan, (page, index) => {
    const here = spots.filter((spot) => spot.page === index);
    return here.length > 0 ? markedPage(page, here) : page;
  });
  return pages.every((page, index) => page === plan.pages[index]) ? plan : { ...plan, pages };
}

/** What a thing or a track leaves when it goes: the wind or fog on both sides of it, or else air. */
export function vacated(plan: Plan, cell: Cell): Mark {
  const between = (across: number, down: number) => {
    const symbol = symbolAt(plan, beside(cell, across, down));
    return isWeather(symbol) && symbol === symbolAt(plan, beside(cell, -across, -down)) ? symbol : undefined;
  };
  return { ...cell, symbol: between(1, 0) ?? between(0, 1) ?? AIR };
}

export const works = (plan: Plan) => !limitPassed(plan) && tryToBuild(plan) !== null;

/** Every edit ends here, so none can lead to a room that is broken or too big. */
export const unlessBroken = (next: Plan, plan: Plan): Plan => (next === plan || works(next) ? next : plan);

export interface Change extends Cell {
  was: string;
  symbol: string;
}

/** The cells that differ between two plans of one size. */
export function changesBetween(before: Plan, after: Plan): Change[] {
  const changes: Change[] = [];
  cornersOf(after).forEach((corner, index) => {
    const [old, page] = [before.pages[index], after.pages[index]];
    if (!old || !page || old === page) return;
    page.rows.forEach((line, row) => {
      const oldLine = old.rows[row] ?? line;
      if (line === oldLine) return;
      for (let column = 0; column < line.length; column++) {
        const [was, symbol] = [oldLine.charAt(column), line.charAt(column)];
        if (was !== symbol) changes.push({ ...beside(corner, column, row), was, symbol });
      }
    });
  });
  return changes;
}
