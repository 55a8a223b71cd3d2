import * as v from 'valibot';
import { LOOK_NAMES, SIGN_HINTS, TILES, TUNE_NAMES } from '../../rules/room/room.ts';
import { tryToBuild } from './build.ts';
import { cellsWith, sizeOfPage } from './layout.ts';
import { limitPassed } from './limits.ts';
import { MOODS, PLACES, STUFFS } from './names.ts';
import type { Page, Plan } from './plan.ts';
import { THINGS, TRACKS } from './symbols.ts';

const SYMBOLS = new Set(Object.keys(TILES).join('') + THINGS + TRACKS);

const Row = v.pipe(
  v.string(),
  v.check((row) => [...new Set(row)].every((symbol) => SYMBOLS.has(symbol))),
);
const PageWords = v.object({ rows: v.array(Row), signs: v.array(v.picklist(SIGN_HINTS)) });

/** A plan whose every word and symbol is one that this release knows. */
export const PlanWords: v.GenericSchema<unknown, Plan> = v.object({
  name: v.tuple([v.picklist(MOODS), v.picklist(STUFFS), v.picklist(PLACES)]),
  look: v.picklist(LOOK_NAMES),
  tune: v.picklist(TUNE_NAMES),
  join: v.picklist(['across', 'upward']),
  pages: v.tupleWithRest([PageWords], PageWords),
});

/** Whether it is within the limits, and makes a room with a start and one way out. */
export function isSound(plan: Plan): boolean {
  const across = plan.join === 'upward' ? 'columns' : 'rows';
  const isWhole = (page: Page) =>
    sizeOfPage(page)[across] === sizeOfPage(plan.pages[0])[across] &&
    page.rows.every(({ length }) => length === sizeOfPage(page).columns) &&
    cellsWith(page, '?').length === page.signs.length;
  return (
    plan.pages.every(isWhole) &&
    !limitPassed(plan) &&
    plan.pages.flatMap((page) => cellsWith(page, 'E')).length === 1 &&
    tryToBuild(plan) !== null
  );
}

export const PlanSchema: v.GenericSchema<unknown, Plan> = v.pipe(PlanWords, v.check(isSound));
