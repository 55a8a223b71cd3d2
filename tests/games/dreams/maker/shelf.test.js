import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../../../src/games/dreams/maker/examples/index.ts';
import { bestFinish, isSameRoom } from '../../../../src/games/dreams/maker/made.ts';
import { build } from '../../../../src/games/dreams/maker/plan/build.ts';
import { nameToText } from '../../../../src/games/dreams/maker/plan/names.ts';
import { starterPlan } from '../../../../src/games/dreams/maker/plan/starter.ts';
import { fromText } from '../../../../src/games/dreams/maker/plan/text.ts';
import { linksTo, roomIn } from '../../../../src/games/dreams/maker/share/links.ts';
import { changed, isFull, MOST, opened, withRoom } from '../../../../src/games/dreams/maker/shelf/changes.ts';
import { SHELF } from '../../../../src/games/dreams/maker/shelf/format.ts';
import { pack, unpack } from '../../../../src/games/dreams/maker/shelf/packing.ts';
import { sectionExhibits } from '../../../../src/games/dreams/maker/shelf/racks.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { ticksToFinish } from '../../../../src/games/dreams/rules/trial.ts';
import { parseSave } from '../../../../src/runtime/saves/format.ts';
import { progressAt, readRoom, TEXTS } from '../../../bots/dreamer.js';
import { winMadeRoom } from '../../../bots/made-room.js';
import { english } from '../english.js';

const NAME = ['wobbly', 'biscuit', 'castle'];
const STARTER = starterPlan(NAME);
const ALONE = [{ isGentle: false }];

const stored = (history, plan, isRemoved = false) => ({ history, at: 1, plan, finish: null, isRemoved });
const plansOf = (rooms) => rooms.map(({ plan }) => plan).toSorted();
const shelfOf = (count, isRemoved) =>
  Array.from({ length: count }, (_, index) => stored(opened(`r${index}`), `${index}`, isRemoved)).reduce(
    withRoom,
    [],
  );

describe('two copies of a shelf', () => {
  const first = stored(changed(opened('a')), 'first');
  const editOf = (room, id, plan) => stored(changed(opened(id, room.history)), plan);

  it('keep the later of a room that one has changed, whichever is imported', () => {
    const later = editOf(editOf(first, 'b', 'second'), 'c', 'third');
    expect([SHELF.merge([first], [later]), SHELF.merge([later], [first])]).toEqual([[later], [later]]);
  });

  it('keep both of a room that both have changed', () => {
    const rooms = SHELF.merge([editOf(first, 'b', 'mine')], [editOf(first, 'c', 'hers')]);
    expect(plansOf(rooms)).toEqual(['hers', 'mine']);
  });

  it('keep an edit to a room that the other has removed', () => {
    const removed = { ...editOf(first, 'b', 'first'), isRemoved: true };
    const rooms = SHELF.merge([removed], [editOf(first, 'c', 'edited')]);
    expect(plansOf(rooms.filter(({ isRemoved }) => !isRemoved))).toEqual(['edited']);
  });

  it('hold exactly the edits that nothing has been built on, after any sittings and imports', () => {
    const act = fc.tuple(fc.constantFrom('new', 'open', 'edit', 'edit', 'import'), fc.nat(3), fc.nat(9));
    const property = fc.property(fc.array(act, { maxLength: 19, size: 'max' }), (acts) => {
      // Two tabs on each of two devices.
      const [devices, tabs, tips] = [[[], []], [], new Set()];
      for (const [turn, [kind, tab, choice]] of acts.entries()) {
        const rooms = devices[tab % 2];
        const room = kind === 'open' ? rooms[choice % rooms.length] : undefined;
        if (kind === 'import') devices[tab % 2] = SHELF.merge(rooms, devices[(tab + 1) % 2]);
        else if (kind !== 'edit')
          tabs[tab] = { history: opened(`s${turn}`, room?.history), plan: room?.plan };
        else if (tabs[tab]) {
          tips.delete(tabs[tab].plan);
          tabs[tab] = stored(changed(tabs[tab].history), `edit ${turn}`);
          tips.add(tabs[tab].plan);
          devices[tab % 2] = withRoom(rooms, tabs[tab]);
        }
      }
      const all = SHELF.merge(...devices);
      expect(plansOf(all)).toEqual([...tips].toSorted((a, b) => (a < b ? -1 : 1)));
      expect(SHELF.merge(all, devices[0])).toEqual(all);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('lose no room to the limit', () => {
    const rooms = SHELF.merge(shelfOf(MOST.rooms), [first]);
    expect([isFull(shelfOf(MOST.rooms - 1)), isFull(rooms), rooms.length]).toEqual([
      false,
      true,
      MOST.rooms + 1,
    ]);
  });
});

it('keeps the rooms that were removed last', () => {
  const bin = shelfOf(MOST.removed + 2, true);
  expect([bin.length, bin.at(-1).plan]).toEqual([MOST.removed, '2']);
});

describe('a packed room', () => {
  it('is the same room with the same finish', () => {
    const finish = { ticks: 200, seats: [{ isGentle: true }], ghost: [[200, { held: ['right'] }]] };
    expect(unpack(pack({ plan: STARTER, finish }))).toEqual({ plan: STARTER, finish });
  });

  it('does not open if it is damaged, or has a symbol from a later release', () => {
    const later = { ...STARTER, pages: [{ rows: ['C.§.E', '#####'], signs: [] }] };
    for (const plan of ['', '???', btoa('junk'), pack({ plan: later, finish: null }).plan])
      expect(unpack({ plan, finish: null })).toBeNull();
  });

  it('is small enough for twelve full shelves of rooms as big as The Drifting Beds', () => {
    const history = Array.from({ length: 20 }, () => ['0123456789ab', 999]);
    const { plan } = pack({ plan: fromText(TEXTS.gaps, NAME).plan, finish: null });
    const room = {
      ...stored(history, plan),
      finish: { ticks: 9999, gentle: [false], ghost: 'x'.repeat(2000) },
    };
    expect(12 * (MOST.rooms + MOST.removed) * JSON.stringify(room).length).toBeLessThan(4_500_000);
  });

  it('opens from the first version of the save, with a ghost that is a recording', () => {
    const { data, problem } = parseSave(
      SHELF,
      readFileSync('tests/fixtures/saves/dreams-shelf-v1.json', 'utf8'),
    );
    const { plan, finish } = unpack(data[0]);
    expect(problem).toBeNull();
    expect(build(plan).room.markers.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['hook', 'terror']),
    );
    expect(finish.ghost.reduce((sum, [ticks]) => sum + ticks, 0)).toBeGreaterThanOrEqual(finish.ticks);
  });
});

describe('a finish', () => {
  const result = { ticks: 300, recording: [], speed: 1, isAssisted: false, isReseated: false };

  it.each([{ speed: 0.75 }, { isAssisted: true }, { isReseated: true }])('does not count with %o', (help) => {
    expect(bestFinish(null, { ...result, ...help }, ALONE)).toBeNull();
  });

  it('gives way only to a quicker one', () => {
    const best = bestFinish(null, result, ALONE);
    expect([299, 301].map((ticks) => bestFinish(best, { ...result, ticks }, ALONE).ticks)).toEqual([
      299, 300,
    ]);
  });

  it('holds under another name, and after no other change', () => {
    const [{ rows }] = STARTER.pages;
    const pages = [{ rows: [`#${rows[0].slice(1)}`, ...rows.slice(1)], signs: [] }];
    const changes = [{ name: ['tiny', 'sock', 'ship'] }, { look: 'sea' }, { tune: 'sea' }, { pages }];
    expect(changes.map((change) => isSameRoom(STARTER, { ...STARTER, ...change }))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

it('a link fits in 2,000 characters with its address, or is not made', () => {
  const [{ plan }, finish] = [fromText(TEXTS.gaps, NAME), { ticks: 9, seats: ALONE, ghost: null }];
  const { whole } = linksTo('https://example.org/dreams/room#old', plan, finish);
  expect(whole.length).toBeLessThanOrEqual(2000);
  expect(roomIn(` ${whole}\n`).made).toEqual({ plan, finish });
  expect(linksTo(`https://example.org/${'long/'.repeat(300)}`, plan, finish)).toBeNull();
});

describe('the sections on the shelf', () => {
  const { sections } = readRoom('gaps');
  const titles = (progress) =>
    sectionExhibits([{ ...newProgress(), ...progress }]).map(({ title }) => title(english));

  it('are those that he has got past', () => {
    expect(titles({})).toEqual([]);
    expect(titles({ ...progressAt('gaps', sections[2].id), won: [] })).toEqual([
      'The Edge of the Quilt',
      'The Night Ferry',
    ]);
  });

  it('take in the last once its key is won', () => {
    const atEnd = progressAt('gaps', sections.at(-1).id);
    expect([titles(atEnd).length, titles({ ...atEnd, keys: ['gaps'] }).length]).toEqual([
      sections.length - 1,
      sections.length,
    ]);
  });
});

it.each(EXAMPLES)('the example %s has a name of picture words, lacks nothing, and can be won', (_, text) => {
  const { plan, mistakes } = fromText(text, NAME);
  expect(mistakes).toEqual([]);
  expect(text).toContain(`name: ${nameToText(plan.name)}`);
  expect(build(plan).needs).toEqual([]);
  const chores = plan.pages.map(({ rows }) => [
    ...(rows.join('').includes('F') ? ['fight'] : []),
    ...(rows.join('').includes('o') ? ['hook 0'] : []),
  ]);
  const recording = winMadeRoom(plan, chores).map((input) => [1, input]);
  expect(ticksToFinish(build(plan).room, ALONE, recording)).toBeGreaterThan(0);
});

it('a file keeps its name through the spaces that an editor may put in', () => {
  const text = EXAMPLES[0][1];
  expect(fromText(text.replaceAll(' ', '\u00A0'), NAME)).toEqual(fromText(text, NAME));
});
