import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLink, writeLink } from '../../../../src/games/basket/challenge/link.ts';
import {
  lastStepOf,
  placeAt,
  readPath,
  simplify,
  writePath,
} from '../../../../src/games/basket/challenge/path.ts';
import { MOST_STEPS } from '../../../../src/games/basket/challenge/trace.ts';
import { LANDS } from '../../../../src/games/basket/lands.ts';
import { ROUNDS } from '../../../../src/games/basket/rules/rounds.ts';
import { createState } from '../../../../src/games/basket/rules/state.ts';
import { LINK_LIMITS, pack } from '../../../../src/runtime/links.ts';
import { linksOn } from '../../../../src/shell/share/links.ts';
import { times } from '../../../../src/sim/lists.ts';

const CODES = JSON.parse(readFileSync('tests/fixtures/links/challenge-v1.json', 'utf8'));
const SEEDED = { seed: 1, numRuns: 200 };

const places = fc.array(fc.double({ min: 62, max: 418, noNaN: true }), {
  minLength: 1,
  maxLength: 200,
  size: 'max',
});
const feats = fc.record({
  land: fc.constantFrom(...LANDS),
  seed: fc.maxSafeInteger(),
  shape: fc.constantFrom('wide', 'tall'),
  round: fc.constantFrom('endless', 'picnic'),
  seats: fc.array(fc.record({ isGentle: fc.boolean() }), { minLength: 1, maxLength: 2 }),
  score: fc.nat(999_999),
  seconds: fc.nat(9999),
  speed: fc.constantFrom(0.5, 0.8, 1),
});

const CONTENTS = {
  land: 'witch',
  shape: 'tall',
  round: 'endless',
  seed: 1,
  score: 5,
  seconds: 1,
  speed: 1,
  grain: 4,
  seats: [[false, '0X']],
};
const byHand = (changes, migrations = []) => pack({ migrations }, { ...CONTENTS, ...changes });

describe('a path', () => {
  it('keeps within its grain of every place, and reads back as it was written', () => {
    const property = fc.property(places, fc.integer({ min: 4, max: 40 }), (xs, grain) => {
      const path = simplify(xs, grain);
      expect(lastStepOf(path)).toBe(xs.length - 1);
      expect(Math.max(...xs.map((x, step) => Math.abs(placeAt(path, step) - x)))).toBeLessThan(grain + 1e-6);
      expect(readPath(writePath(path, grain), grain)).toEqual(path);
    });
    fc.assert(property, SEEDED);
  });

  it('of a basket that stands still for as long as a trace can be is two turns', () => {
    const feat = { ...CONTENTS, seats: [{ isGentle: true }] };
    const { paths } = readLink(writeLink(feat, [Array(MOST_STEPS).fill(240)], 200)).challenge;
    expect(paths).toEqual([
      [
        { step: 0, x: 240 },
        { step: MOST_STEPS - 1, x: 240 },
      ],
    ]);
  });
});

describe('a link', () => {
  it('holds any run’s course and result, in the room that it is given', () => {
    const property = fc.property(feats, places, fc.integer({ min: 260, max: 600 }), (feat, xs, most) => {
      const code = writeLink(
        feat,
        feat.seats.map(() => xs),
        most,
      );
      expect(code.length).toBeLessThanOrEqual(most);
      expect(readLink(code).challenge).toMatchObject(feat);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  it('is not made for a page whose address leaves no room', () => {
    const { challenge } = readLink(CODES.alone);
    const write = (most) => writeLink(challenge, [[100, 120, 140]], most);
    expect(linksOn(`https://example.org/${'a'.repeat(1900)}`, write)).toBeNull();
  });

  it('that is cut anywhere says so, and one with a full stop after it opens', () => {
    const problems = times(
      CODES.alone.length - 1,
      (length) => readLink(CODES.alone.slice(0, length)).problem,
    );
    expect(new Set(problems)).toEqual(new Set(['cut']));
    expect(readLink(`${CODES.alone}).`)).toEqual(readLink(CODES.alone));
  });

  it('with any character changed opens nothing else', () => {
    const property = fc.property(fc.nat(CODES.alone.length - 1), fc.string({ maxLength: 2 }), (at, text) => {
      const read = readLink(CODES.alone.slice(0, at) + text + CODES.alone.slice(at + 1));
      expect([{ problem: 'cut' }, { problem: 'altered' }, readLink(CODES.alone)]).toContainEqual(read);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it.each([
    ['newer', byHand({}, [() => {}])],
    ['newer', byHand({ land: 'moon' })],
    ['newer', byHand({ round: 'sprint' })],
    ['altered', byHand({ seed: 0.5 })],
    ['altered', byHand({ seats: [] })],
    ['altered', byHand({ seats: [[false, '']] })],
    ['altered', byHand({ seats: [[false, '0X0']] })],
    ['altered', byHand({ grain: 400 })],
    ['altered', JSON.parse(readFileSync('tests/fixtures/links/room-v1.json', 'utf8')).code],
    ['tooBig', byHand({ seats: [[false, `0X${'\u9000\u0030'.repeat(2)}`]] })],
    ['tooBig', CODES.alone + 'a'.repeat(LINK_LIMITS.characters)],
  ])('is told to be %s: %#', (problem, code) => {
    expect(readLink(code)).toEqual({ problem });
  });

  it('of any text, or with anything in any field, gives a sound challenge or a reason', () => {
    const fields = fc.dictionary(fc.constantFrom(...Object.keys(CONTENTS)), fc.jsonValue({ maxDepth: 2 }), {
      maxKeys: 1,
    });
    const paths = fc.string({ unit: 'binary-ascii' }).map((text) => ({ seats: [[true, text]] }));
    const codes = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.oneof(fields, paths).map((changes) => byHand(changes)),
    );
    const property = fc.property(codes, (code) => {
      const { challenge, problem } = readLink(code);
      if (problem) return ['cut', 'altered', 'newer', 'tooBig'].includes(problem);
      const state = createState(challenge.seed, challenge.shape, challenge.seats);
      const xs = [-1, 0.5, 40, 1e6].map((step) => placeAt(challenge.paths[0], step));
      return xs.every((x) => x >= 0 && x <= state.field.width);
    });
    expect(fc.check(property, { ...SEEDED, numRuns: 1500 }).counterexample).toBeNull();
  });
});

describe('a released link', () => {
  it('opens whole', () => {
    const opened = Object.values(CODES).map((code) => {
      const { paths, ...feat } = readLink(code).challenge;
      return {
        ...feat,
        ghosts: paths.map((path) => [0, 100, 400].map((step) => Math.round(placeAt(path, step))).join()),
      };
    });
    expect(opened).toMatchInlineSnapshot(`
      [
        {
          "ghosts": [
            "480,740,480",
          ],
          "land": "funky",
          "round": "endless",
          "score": 515,
          "seats": [
            {
              "isGentle": false,
            },
          ],
          "seconds": 47,
          "seed": 20818,
          "shape": "wide",
          "speed": 1,
        },
        {
          "ghosts": [
            "172,172,172",
            "312,420,160",
          ],
          "land": "unicorn",
          "round": "picnic",
          "score": 755,
          "seats": [
            {
              "isGentle": true,
            },
            {
              "isGentle": true,
            },
          ],
          "seconds": 55,
          "seed": 862121909,
          "shape": "tall",
          "speed": 1,
        },
      ]
    `);
  });

  /** All that falls in ten minutes: when, what, where and how fast. */
  function dropsOf(seed, shape, round, baskets) {
    const state = {
      ...createState(
        seed,
        shape,
        times(baskets, () => ({ isGentle: false })),
      ),
      round,
    };
    const hash = createHash('sha256');
    for (let tick = 0; tick < 10 * 60 * 60; tick++) {
      ROUNDS[round].drop(state, []);
      for (const { kind = 'giant', x, y, speed } of [...state.things.splice(0), ...state.giants.splice(0)])
        hash.update([tick, kind, x, y, speed].join());
    }
    return hash.digest('hex').slice(0, 12);
  }

  // Never record these again. To change what falls, give links a new version, and keep these drops for the old.
  it('still has the same drops, in every round and shape, for one and for two', () => {
    const { seed } = readLink(CODES.alone).challenge;
    const drops = ['endless', 'picnic'].flatMap((round) =>
      ['wide', 'tall'].map(
        (shape) =>
          `${round}, ${shape}: ${[1, 2].map((baskets) => dropsOf(seed, shape, round, baskets)).join(' ')}`,
      ),
    );
    expect(drops).toMatchInlineSnapshot(`
      [
        "endless, wide: 1a4e7c2e5470 263e58050e05",
        "endless, tall: 19c423af3426 004bb8334fcf",
        "picnic, wide: 52a4a1fe2e9d b4810699fbfb",
        "picnic, tall: fdc1a38545e2 ea1150dcf64f",
      ]
    `);
  });
});
