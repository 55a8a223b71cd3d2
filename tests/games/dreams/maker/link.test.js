import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { readLink, writeLink } from '../../../../src/games/dreams/maker/link/link.ts';
import { takeOf } from '../../../../src/games/dreams/maker/made.ts';
import { build } from '../../../../src/games/dreams/maker/plan/build.ts';
import { sizeOf } from '../../../../src/games/dreams/maker/plan/layout.ts';
import { PLAN_LIMITS } from '../../../../src/games/dreams/maker/plan/limits.ts';
import { PlanSchema } from '../../../../src/games/dreams/maker/plan/schema.ts';
import { starterPlan } from '../../../../src/games/dreams/maker/plan/starter.ts';
import { fromText } from '../../../../src/games/dreams/maker/plan/text.ts';
import { roomIn } from '../../../../src/games/dreams/maker/share/links.ts';
import { ROOM_IDS } from '../../../../src/games/dreams/rooms/list.ts';
import { LOOK_NAMES, MARKERS, TILES, TUNE_NAMES } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createTrial } from '../../../../src/games/dreams/rules/trial.ts';
import { LINK_LIMITS } from '../../../../src/runtime/links.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { readRoom, TEXTS } from '../../../bots/dreamer.js';

const NAME = ['wobbly', 'biscuit', 'castle'];
const ALONE = [{ isGentle: false }];
const SEEDED = { seed: 16, numRuns: 150 };
const PROBLEMS = ['cut', 'altered', 'newer', 'tooBig'];

const planWith = (...rows) => ({ ...starterPlan(NAME), pages: [{ rows, signs: [] }] });
const WALK = planWith('......', '......', '.C...E', '######');
const GHOST = [[200, { held: ['right'] }]];
const sharing = (plan, ghost = null) => ({ plan, ticks: 60, seats: ALONE, ghost });
const CODE = writeLink(sharing(WALK, GHOST));

/** A code made by following docs/maker.md, around any bytes at all. */
function codeAround(bytes) {
  const body = Buffer.from(bytes).toString('base64url');
  const sum =
    Buffer.from(body).reduce((hash, byte) => Math.imul(hash ^ byte, 16_777_619), 2_166_136_261) >>> 0;
  return `${body.length.toString(36).padStart(3, '0')}${sum.toString(36).padStart(7, '0')}${body}z`;
}
const codeOfText = (text) => codeAround(deflateSync(strToU8(text), { level: 9 }));
const codeOf = (changes, version = 1) =>
  codeOfText(
    JSON.stringify({ version, data: { plan: WALK, ticks: 60, gentle: [false], ghost: null, ...changes } }),
  );

const LOOSE = [...Object.keys(TILES), ...Object.keys(MARKERS), '-', '|'].filter(
  (each) => !'CE?'.includes(each),
);
const anySymbol = fc.oneof({ arbitrary: fc.constantFrom('.', '#'), weight: 3 }, fc.constantFrom(...LOOSE));
const anyRow = fc.string({ unit: anySymbol, minLength: 16, maxLength: 16 });
const anyPlan = fc.record({
  name: fc.constant(NAME),
  look: fc.constantFrom(...LOOK_NAMES),
  tune: fc.constantFrom(...TUNE_NAMES),
  join: fc.constantFrom('across', 'upward'),
  pages: fc
    .array(fc.array(anyRow, { minLength: 7, maxLength: 7 }), { minLength: 1, maxLength: 3 })
    .map((skies) =>
      skies.map((sky, index) => ({
        rows: [...sky, '.'.repeat(16), (index === 0 ? '..C...E' : '..C').padEnd(16, '.'), '#'.repeat(16)],
        signs: [],
      })),
    ),
});

describe('a whole link', () => {
  it('gives back any room just as it was', () => {
    fc.assert(
      fc.property(anyPlan, (plan) => {
        expect(readLink(writeLink(sharing(plan)))).toEqual({ shared: sharing(plan) });
      }),
      SEEDED,
    );
  });

  it('holds a room that can be played, whatever is in it', () => {
    const anyHeld = fc.subarray(['left', 'right', 'jump', 'swing']);
    const anySeats = fc.array(fc.record({ isGentle: fc.boolean() }), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(
        anyPlan,
        anySeats,
        fc.array(anyHeld, { minLength: 20, maxLength: 20 }),
        (plan, seats, turns) => {
          const state = createTrial(build(plan).room, seats);
          for (const held of turns) {
            for (let tick = 0; tick < 15; tick++)
              step(state, [{ ...NO_INPUT, held, pressed: tick ? [] : held }]);
          }
          expect(state.players.flatMap(({ x, y }) => [x, y]).every(Number.isFinite)).toBe(true);
        },
      ),
      SEEDED,
    );
  });

  it('carries the maker’s time and ghost', () => {
    expect(readLink(CODE)).toEqual({ shared: sharing(WALK, GHOST) });
  });

  it('keeps the room when its ghost no longer finishes, or cannot be read', () => {
    const blocked = planWith('......', '...#..', '.C.#.E', '######');
    const { made } = roomIn(writeLink(sharing(blocked, GHOST)));
    expect(made.plan).toEqual(blocked);
    expect(takeOf(made)).toBeUndefined();
    expect(takeOf(roomIn(CODE).made)).toEqual({ seats: ALONE, recording: GHOST });
    expect(readLink(codeOf({ ghost: '💥' }))).toEqual({ shared: sharing(WALK) });
  });

  it('leaves out the ghost before it gives up', () => {
    const bare = writeLink(sharing(WALK));
    expect(writeLink(sharing(WALK, GHOST), bare.length)).toBe(bare);
    expect(writeLink(sharing(WALK, GHOST), bare.length - 1)).toBeNull();
  });

  it.each(['.', ')', '!!', '%20', '…', '\n'])('opens with %j after it', (tail) => {
    expect(readLink(CODE + tail)).toEqual(readLink(CODE));
  });

  it('has room for The Drifting Beds', () => {
    expect(writeLink(sharing(fromText(TEXTS.gaps, NAME).plan)).length).toBeLessThanOrEqual(1900);
  });

  it('of version 1 opens whole', () => {
    const { code, plan, ticks } = JSON.parse(readFileSync('tests/fixtures/links/room-v1.json', 'utf8'));
    expect(readLink(code).shared).toMatchObject({ plan, ticks, seats: ALONE });
  });
});

describe('a spoilt link', () => {
  it('says that it was cut, wherever that was', () => {
    // The last character is only there so that the code does not end in punctuation.
    for (let length = 0; length < CODE.length - 1; length++)
      expect([length, readLink(CODE.slice(0, length))]).toEqual([length, { problem: 'cut' }]);
  });

  it('says that it was altered, and never opens another room', () => {
    for (let at = 0; at < CODE.length - 1; at++) {
      for (const other of ['0', 'q', 'Q', '-', ' '].filter((each) => each !== CODE[at])) {
        const outcome = readLink(CODE.slice(0, at) + other + CODE.slice(at + 1));
        // A length that has grown cannot be told from a cut.
        expect(at < 3 ? ['cut', 'altered'] : ['altered']).toContain(outcome.problem);
      }
    }
  });

  it('says that it is newer', () => {
    const newer = [
      codeOf({}, 2),
      codeOf({ plan: { ...WALK, look: 'jungle' } }),
      codeOf({ plan: planWith('..', '§.') }),
    ];
    expect(newer.map(readLink)).toEqual(newer.map(() => ({ problem: 'newer' })));
  });

  it('is refused past the limits', () => {
    const wide = (columns, rows, fill = '.') =>
      planWith(
        ...Array(rows).fill(fill.repeat(columns)),
        '.'.repeat(columns),
        'C.E'.padEnd(columns, '.'),
        '#'.repeat(columns),
      );
    const tooBig = [
      codeOf({ plan: wide(1001, 1) }),
      codeOf({ plan: wide(500, 78) }),
      codeOf({ plan: wide(499, 1, 'f') }),
      codeOf({ plan: { ...WALK, pages: Array(41).fill(WALK.pages[0]) } }),
      codeOfText(' '.repeat(10_000_000)),
      'a'.repeat(LINK_LIMITS.characters + 1),
    ];
    expect(tooBig[4].length).toBeLessThan(LINK_LIMITS.characters);
    expect(tooBig.map(readLink)).toEqual(tooBig.map(() => ({ problem: 'tooBig' })));
    expect(readLink(codeOf({ plan: wide(500, 77) }))).toHaveProperty('shared');
  });

  it('never throws, whatever its text, its bytes or its contents', () => {
    const anyRows = fc.array(
      fc.string({ unit: fc.constantFrom(...LOOSE, 'C', 'E', '?', '#', '.'), maxLength: 6 }),
    );
    const field = fc.constantFrom('plan', 'ticks', 'gentle', 'ghost');
    const anyCode = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.uint8Array({ maxLength: 200 }).map(codeAround),
      fc.json().map(codeOfText),
      fc.tuple(field, fc.jsonValue()).map(([name, value]) => codeOf({ [name]: value })),
      fc
        .tuple(fc.constantFrom(...Object.keys(WALK)), fc.jsonValue())
        .map(([name, value]) => codeOf({ plan: { ...WALK, [name]: value } })),
      anyRows.map((rows) => codeOf({ plan: planWith(...rows) })),
    );
    fc.assert(
      fc.property(anyCode, (code) => {
        const { shared, problem } = readLink(code);
        expect(shared ? v.is(PlanSchema, shared.plan) : PROBLEMS.includes(problem)).toBe(true);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});

it.each(ROOM_IDS)('the limits are at least twice what the %s room needs', (id) => {
  const { columns, rows } = sizeOf(fromText(TEXTS[id], NAME).plan);
  expect(columns * rows * 2).toBeLessThanOrEqual(PLAN_LIMITS.tiles);
  expect(readRoom(id).markers.length * 2).toBeLessThanOrEqual(PLAN_LIMITS.things);
});
