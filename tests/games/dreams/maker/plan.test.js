import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { build } from '../../../../src/games/dreams/maker/plan/build.ts';
import { cellOf, spotAt, symbolAt } from '../../../../src/games/dreams/maker/plan/layout.ts';
import { PlanSchema } from '../../../../src/games/dreams/maker/plan/schema.ts';
import { starterPlan } from '../../../../src/games/dreams/maker/plan/starter.ts';
import { fromSection, fromText, toText } from '../../../../src/games/dreams/maker/plan/text.ts';
import { ROOM_IDS } from '../../../../src/games/dreams/rooms/list.ts';
import { createTrial } from '../../../../src/games/dreams/rules/trial.ts';
import { readRoom, TEXTS } from '../../../bots/dreamer.js';
import { act } from '../rules/scene.js';

const NAME = ['wobbly', 'biscuit', 'castle'];
const OTHER_NAME = ['tiny', 'sock', 'cave'];
const pageOf = (grid, signs = []) => ({ rows: grid.trim().split(/\s+/), signs });
const planOf = (...pages) => ({ ...starterPlan(NAME), pages });
const isPlan = (plan) => v.is(PlanSchema, plan);

it('the starter is won by running and one jump', () => {
  const play = act(createTrial(build(starterPlan(NAME)).room, [{ isGentle: false }]));
  play.until(() => play.pj.x > 380, 'right');
  play.jumpToApex('right');
  play.until(() => play.state.isOver, 'right');
  expect(play.count('trialEnded')).toBe(1);
});

it('what lacks something is left out, and says what it needs', () => {
  const plan = planOf(
    pageOf('....... ....... .C..... #######'),
    pageOf('.t.?..b G...... G.C?E.. #######', ['run', 'jump']),
  );
  const { room, needs } = build(plan);
  expect(needs).toEqual([
    { column: 8, row: 0, kind: 'noGround' },
    { column: 10, row: 0, kind: 'noGround' },
    { column: 13, row: 0, kind: 'noTrack' },
    { column: 7, row: 1, kind: 'noHook' },
  ]);
  expect(room.markers.map(({ kind, hint }) => hint ?? kind)).toEqual([
    'checkpoint',
    'checkpoint',
    'jump',
    'door',
  ]);
});

it('a gate with something to answer to needs nothing', () => {
  const needsOf = (row) => build(planOf(pageOf(`......... ......... ${row} #########`))).needs;
  expect(['C.F....E.', 'C.H....E.'].map((row) => needsOf(row)[0].kind)).toEqual(['noNightmare', 'noHook']);
  expect(['C.F.t..E.', 'C.H.o..E.', 'C.G.o..E.'].flatMap(needsOf)).toEqual([]);
});

it('pages that go upward begin at the bottom', () => {
  const plan = { ...planOf(pageOf('... .C. ###'), pageOf('... C.E === ... ... ...')), join: 'upward' };
  expect(symbolAt(plan, { column: 1, row: 7 })).toBe('C');
  expect(spotAt(plan, { column: 2, row: 1 })).toEqual({ page: 1, column: 2, row: 1 });
  expect(cellOf(plan, { page: 0, column: 1, row: 1 })).toEqual({ column: 1, row: 7 });
  expect(spotAt(plan, { column: 3, row: 1 })).toBeUndefined();
});

it.each([
  ['no way out', '.... .C.. ####'],
  ['two ways out', '.... EC.E ####'],
  ['a lamp in the air', '.C.. ...E ####'],
  ['a buried way out', '...# .C.E ####'],
  ['uneven rows', '..... .C.E ####'],
  ['a sign with no word', '.... ?C.E ####'],
  ['a door to another room', '.... 1C.E ####'],
])('%s is not a plan', (_, grid) => {
  expect(isPlan(planOf(pageOf('.... .C.E ####')))).toBe(true);
  expect(isPlan(planOf(pageOf(grid)))).toBe(false);
});

describe.each(ROOM_IDS)('the %s room', (id) => {
  it('opens from its text with the same tiles, and is the same again once saved as text', () => {
    const { plan } = fromText(TEXTS[id], NAME);
    expect(isPlan(plan)).toBe(true);
    expect(build(plan).room.tiles).toEqual(readRoom(id).tiles);
    expect(fromText(toText(plan), OTHER_NAME).plan).toEqual(plan);
  });

  it('gives a starting point for each section, with nothing left out', () => {
    for (const [index, { id: section }] of readRoom(id).sections.entries()) {
      const { plan } = fromSection(TEXTS[id], index, NAME);
      expect([section, isPlan(plan)]).toEqual([section, true]);
      expect([section, build(plan).needs]).toEqual([section, []]);
    }
  });
});

it('a text keeps no free words, and its mistakes come with their places', () => {
  const text = 'name: Sam Smith, 4 Elm Road\nsection: Sam’s bit\n....\n.C.E\n####';
  expect(toText(fromText(text, NAME).plan)).not.toMatch(/Sam/);
  expect(fromText(text.replace('.C', 'QC'), NAME).mistakes).toMatchObject([{ line: 4, column: 1 }]);
});

it('a text of more tiles than a made room may have is refused', () => {
  const text = `section: A\n${`${'.'.repeat(300)}\n`.repeat(140)}${'CE'.padEnd(300, '.')}\n${'#'.repeat(300)}`;
  expect(fromText(text, NAME).mistakes).toMatchObject([{ kind: 'pastLimit', limit: 'tiles' }]);
});
