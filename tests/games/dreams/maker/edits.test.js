import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hintAt, lineBetween } from '../../../../src/games/dreams/maker/edits/cells.ts';
import { advance, historyOf, redo, undo } from '../../../../src/games/dreams/maker/edits/history.ts';
import { outcomeOf } from '../../../../src/games/dreams/maker/edits/outcome.ts';
import { addPage, removePage } from '../../../../src/games/dreams/maker/edits/pages.ts';
import { paint, place, rubOut } from '../../../../src/games/dreams/maker/edits/paint.ts';
import { chooseLook, chooseTune } from '../../../../src/games/dreams/maker/edits/style.ts';
import { chooseWord, moveThing } from '../../../../src/games/dreams/maker/edits/things.ts';
import { dragTrack } from '../../../../src/games/dreams/maker/edits/tracks.ts';
import { build } from '../../../../src/games/dreams/maker/plan/build.ts';
import { cellOf, cellsWith, sizeOf } from '../../../../src/games/dreams/maker/plan/layout.ts';
import { limitPassed, PLAN_LIMITS } from '../../../../src/games/dreams/maker/plan/limits.ts';
import { PlanSchema } from '../../../../src/games/dreams/maker/plan/schema.ts';
import {
  LOOK_NAMES,
  MARKERS,
  SIGN_HINTS,
  TILES,
  TUNE_NAMES,
} from '../../../../src/games/dreams/rules/room/room.ts';
import { at, drawn, largestPlan, planOf, STARTER } from './plans.js';

const SMALL = planOf(`
  ........
  ........
  ........
  .C....E.
  ########`);
const row = (index, from, to) => lineBetween(at(from, index), at(to, index));

describe('painting', () => {
  test('goes round things, and never buries or undermines the lamp or the way out', () => {
    const starred = place(SMALL, at(3, 3), '*');
    const filled = [2, 3].reduce((plan, index) => paint(plan, row(index, 0, 7), '#'), starred);
    expect(drawn(paint(filled, row(4, 0, 7), 'x'))).toEqual([
      '........',
      '........',
      '#.####.#',
      '#C#*##E#',
      'x#xxxx#x',
    ]);
  });

  test('rubs out all but them and their ground', () => {
    const bare = rubOut(SMALL, [...row(3, 0, 7), ...row(4, 0, 7)]);
    expect(drawn(bare).slice(3)).toEqual(['.C....E.', '.#....#.']);
  });

  test('leaves the wind blowing where a thing was', () => {
    const windy = place(paint(SMALL, row(1, 2, 4), '>'), at(3, 1), '*');
    expect(drawn(rubOut(windy, [at(3, 1)]))[1]).toBe('..>>>...');
  });

  test('has no gaps, even at corners', () => {
    const cells = lineBetween(at(9, 1), at(2, 5));
    const steps = cells
      .slice(1)
      .map(
        (cell, index) => Math.abs(cell.column - cells[index].column) + Math.abs(cell.row - cells[index].row),
      );
    expect([cells[0], cells.at(-1), new Set(steps)]).toEqual([at(9, 1), at(2, 5), new Set([1])]);
  });
});

describe('moving', () => {
  test('brings ground with the way out, and digs it headroom', () => {
    const moved = moveThing(paint(SMALL, row(0, 3, 5), '#'), at(6, 3), at(4, 1));
    expect(drawn(moved)).toEqual(['...#.#..', '....E...', '...###..', '.C......', '########']);
  });

  test('keeps a lamp on its page, and one thing off another', () => {
    const long = addPage(SMALL, 'across');
    expect(moveThing(long, at(1, 3), at(20, 3))).toBe(long);
    expect(moveThing(SMALL, at(1, 3), at(6, 3))).toBe(SMALL);
  });

  test('keeps each sign’s word as the signs change order', () => {
    const signed = chooseWord(place(place(SMALL, at(2, 3), '?'), at(3, 3), '?'), at(2, 3), 'wind');
    const moved = moveThing(signed, at(2, 3), at(5, 3));
    expect([hintAt(moved, at(3, 3)), hintAt(moved, at(5, 3))]).toEqual(['jump', 'wind']);
  });
});

describe('a bed', () => {
  const bedded = place(SMALL, at(1, 0), 'b');

  test('comes with a track, which goes where it goes', () => {
    expect(drawn(bedded)[0]).toBe('.b-----.');
    expect(drawn(moveThing(bedded, at(1, 0), at(4, 1))).slice(0, 2)).toEqual(['........', '....b---']);
    expect(drawn(rubOut(bedded, [at(1, 0)]))).toEqual(drawn(SMALL));
  });

  test('leaves a moth’s track alone', () => {
    const both = place(place(SMALL, at(1, 1), 'l'), at(1, 0), 'b');
    expect(drawn(rubOut(both, [at(1, 0)])).slice(0, 2)).toEqual(['........', '.l-----.']);
  });

  test('has its track dragged as far as the way is clear', () => {
    expect(drawn(dragTrack(bedded, at(1, 0), at(2, 4))).map((line) => line.slice(0, 3))).toEqual([
      '.b.',
      '.|.',
      '.|.',
      '.C.',
      '###',
    ]);
    expect(drawn(rubOut(bedded, [at(4, 0)]))[0]).toBe('.b--....');
  });
});

describe('pages', () => {
  test.each(['across', 'upward'])('are added %s with the way out, and give it back', (join) => {
    const longer = addPage(STARTER, join);
    expect(longer.pages.map((page) => cellsWith(page, 'E').length)).toEqual([0, 1]);
    expect(addPage(longer, join === 'across' ? 'upward' : 'across')).toBe(longer);
    expect(removePage(longer).pages.map((page) => cellsWith(page, 'E').length)).toEqual([1]);
    expect(removePage(STARTER)).toBe(STARTER);
  });

  test('give the way out ground of its own on a page that has none', () => {
    const bare = rubOut(addPage(SMALL, 'across'), row(4, 0, 7));
    expect(drawn(removePage(bare)).slice(3)).toEqual(['.C.....E', '.#....##']);
  });
});

test('a room stops at its limits', () => {
  const largest = largestPlan();
  expect(addPage(largest, 'across')).toBe(largest);
  const spare =
    PLAN_LIMITS.things -
    largest.pages.flatMap((page) => cellsWith(page, Object.keys(MARKERS).join(''))).length;
  const full = paint(largest, row(0, 1, spare), 'f');
  expect(full).not.toBe(largest);
  expect(place(full, at(0, 1), '*')).toBe(full);
});

test('a look brings its tune, unless one was chosen', () => {
  expect(chooseLook(SMALL, 'sea').tune).toBe('sea');
  expect(chooseLook(chooseTune(SMALL, 'lullaby'), 'sea').tune).toBe('lullaby');
});

describe('any edits', () => {
  const THINGS = Object.keys(MARKERS).join('');
  const nthOf = (plan, symbols, nth) => {
    const cells = plan.pages.flatMap((page, index) =>
      cellsWith(page, symbols).map((cell) => cellOf(plan, { ...cell, page: index })),
    );
    return cells[nth % cells.length] ?? at(0, 0);
  };
  /** Anywhere in the room or just outside it, or else close to a lamp or the way out, where harm can be done. */
  const spot = fc.oneof(
    fc.tuple(fc.nat(999), fc.nat(999)).map(
      ([x, y]) =>
        (plan) =>
          at((x % (sizeOf(plan).columns + 2)) - 1, (y % (sizeOf(plan).rows + 2)) - 1),
    ),
    fc.tuple(fc.nat(9), fc.nat(4), fc.nat(4)).map(([nth, x, y]) => (plan) => {
      const { column, row: down } = nthOf(plan, 'CE', nth);
      return at(column + x - 2, down + y - 2);
    }),
  );
  const one = (items) => fc.constantFrom(...items);
  const editOf = (parts, edit) => fc.tuple(...parts).map((values) => (plan) => edit(plan, ...values));
  const anyEdit = fc.oneof(
    editOf([spot, spot, one([...Object.keys(TILES), 'f'])], (plan, a, b, symbol) =>
      paint(plan, lineBetween(a(plan), b(plan)), symbol),
    ),
    editOf([spot, spot], (plan, a, b) => rubOut(plan, lineBetween(a(plan), b(plan)))),
    editOf([spot, one(THINGS)], (plan, a, symbol) => place(plan, a(plan), symbol)),
    editOf([spot, one(Object.keys(TILES))], (plan, a, symbol) => paint(plan, [a(plan)], symbol)),
    editOf([spot, one('bl?')], (plan, a, symbol) => place(plan, a(plan), symbol)),
    editOf([one([THINGS, 'CE']), fc.nat(99), spot], (plan, symbols, nth, to) =>
      moveThing(plan, nthOf(plan, symbols, nth), to(plan)),
    ),
    editOf([fc.nat(9), spot], (plan, nth, to) => dragTrack(plan, nthOf(plan, 'b', nth), to(plan))),
    editOf([fc.nat(9), one(SIGN_HINTS)], (plan, nth, hint) => chooseWord(plan, nthOf(plan, '?', nth), hint)),
    editOf([one(['across', 'upward', null])], (plan, join) =>
      join ? addPage(plan, join) : removePage(plan),
    ),
    editOf([one(LOOK_NAMES), one(TUNE_NAMES)], (plan, look, tune) =>
      chooseTune(chooseLook(plan, look), tune),
    ),
  );
  const sessions = [one([STARTER, SMALL]), fc.array(anyEdit, { minLength: 10, maxLength: 40 })];

  test('leave a sound room within the limits, with a lamp on each page and one way out', () => {
    fc.assert(
      fc.property(...sessions, (first, edits) => {
        edits.reduce((before, edit) => {
          const plan = edit(before);
          expect(v.is(PlanSchema, plan)).toBe(true);
          expect(limitPassed(plan)).toBeUndefined();
          const { room, needs } = build(plan);
          expect(JSON.stringify([outcomeOf(plan).room, outcomeOf(plan).needs])).toBe(
            JSON.stringify([room, needs]),
          );
          const kinds = room.markers.map(({ kind }) => kind);
          expect(kinds.filter((kind) => kind === 'checkpoint')).toHaveLength(plan.pages.length);
          expect(kinds.filter((kind) => kind === 'door')).toHaveLength(1);
          return plan;
        }, first);
      }),
      { seed: 16, numRuns: 60 },
    );
  });

  test('are retraced exactly by undo and redo', () => {
    fc.assert(
      fc.property(...sessions, (first, edits) => {
        let history = historyOf(first);
        const steps = [JSON.stringify(first)];
        for (const edit of edits) {
          const next = advance(history, edit(history.plan));
          if (next !== history) steps.push(JSON.stringify(next.plan));
          history = next;
        }
        const retraced = (step) => steps.slice(1).map(() => JSON.stringify((history = step(history)).plan));
        expect(retraced(undo)).toEqual(steps.toReversed().slice(1));
        expect(undo(history)).toBe(history);
        expect(retraced(redo)).toEqual(steps.slice(1));
        expect(redo(history)).toBe(history);
      }),
      { seed: 61, numRuns: 60 },
    );
  });
});
