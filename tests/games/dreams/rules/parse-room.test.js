import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isMilestone } from '../../../../src/games/dreams/rules/events.ts';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { LIMITS } from '../../../../src/games/dreams/rules/room-text/mistakes.ts';
import { parseRoom, parseRooms } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { createState } from '../../../../src/games/dreams/rules/room/level.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { MARKERS, TILES } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { TEXTS } from '../../../bots/dreamer.js';

const TOWER = `name: Tower
join: upward
look: biscuits
door: 1 hub
; Low
section: Low
signs: jump run
.>+>..
C?.?.1
######
section: High
......
...C*.
======
`;

const parse = (text) => parseRoom(text, ['hub']);
const mistakesIn = (text) =>
  parse(text).mistakes.map(({ line, column, kind }) => `${line}:${column} ${kind}`);

it('stacks sections in the order of play, with wind behind a pickup', () => {
  const { room } = parse(TOWER);
  expect(room).toMatchObject({
    name: 'Tower',
    look: 'biscuits',
    tune: 'biscuits',
    columns: 6,
    rows: 6,
    sections: [
      { id: 'Low', top: 120, checkpoint: { x: 20, y: 200 } },
      { id: 'High', top: 0, checkpoint: { x: 140, y: 80 } },
    ],
  });
  expect(room.tiles.slice(19, 22)).toEqual(['windRight', 'windRight', 'windRight']);
  expect(room.markers.flatMap(({ hint, leadsTo }) => hint ?? leadsTo ?? [])).toEqual(['jump', 'run', 'hub']);
});

it.each([
  ['on Windows, with trailing spaces', `\uFEFF${TOWER.replaceAll('\n', '  \r\n')}`],
  ['with old Mac line ends', TOWER.replaceAll('\n', '\r')],
  ['indented, with blank lines and no last line end', TOWER.replaceAll('\n', '\n\n\t').trim()],
  ['with capitals', TOWER.replace(/^[a-z]|upward|biscuits|hub|jump/gm, (word) => word.toUpperCase())],
  [
    'with French spacing and commas',
    TOWER.replaceAll(': ', '\u00A0:\u00A0').replace('jump run', 'jump, run'),
  ],
  ['with no spaces after colons', TOWER.replaceAll(': ', ':')],
])('reads a file saved %s as it reads a clean one', (_, text) => {
  expect(parse(text)).toEqual(parse(TOWER));
});

it.each([
  ['C?.', 'C?Q', '9:3 unknownSymbol'],
  ['C?.', '  C?Q', '9:5 unknownSymbol'],
  ['C?.', 'C?\u{10400}', '9:3 unknownSymbol'],
  ['C?.', 'C?', '9:6 unevenRow'],
  ['C?.', '.?.', '6:1 noCheckpoint'],
  ['...C*.', '...C*C', '13:6 oneTooMany'],
  ['jump run', 'jump', '9:4 blankSign'],
  ['jump run', 'jump run bat', '7:17 spareWord'],
  ['C?.', 'C?b', '9:3 noTrack'],
  ['======', '===.==', '13:4 noGround'],
  ['......\n...C*.\n======', '.....\n...C*\n=====', '11:1 unevenSection'],
  ['jump', 'hop', '7:8 wrongWord'],
  ['biscuits', 'cake', '3:7 wrongWord'],
  ['; Low', 'colour: red', '5:1 strayLine'],
  ['; Low', 'Look: sea', '5:1 strayLine'],
  ['; Low', 'id: low', '5:1 strayLine'],
  ['1 hub', '1 constructor', '4:9 doorToNowhere'],
  ['door: 1 hub', '', '9:6 doorToNowhere'],
  ['1 hub', '1 hub shut', '4:13 wrongWord'],
  ['; Low', 'door: 2 hub', '5:7 spareWord'],
  ['; Low', 'door: 1 hub', '5:7 sameId'],
  ['section: High', 'section: Low', '11:10 sameId'],
  ['High', 'High\nid: a/b', '12:5 wrongWord'],
  ['High', 'High\nid: the top', '12:9 wrongWord'],
  ['High', 'High\nid:', '12:4 wrongWord'],
  ['High', 'High\nstars: near far', '12:13 spareWord'],
  ['...C*.', 'stars: one one\n...C**', '13:12 sameId'],
  ['Tower', 'r'.repeat(LIMITS.name + 1), '1:7 tooBig'],
  [TOWER, '; Nothing', '1:1 empty'],
  // These are well written, but would break play.
  ['...C*.', 'KK.C*.', '13:2 oneTooMany'],
  ['......\n', 'oooo..\n', '12:4 oneTooMany'],
  ['......\n', '', '12:4 noHeadroom'],
  ['.>+>..', '.>+>.X', '9:6 noHeadroom'],
  ['...C*.', '..C.*.', '13:3 checkpointsTooClose'],
  ['......\n', '..W...\n', '12:3 crampedLair'],
])('with %j changed to %j, reports %s', (from, to, mistake) => {
  expect(mistakesIn(TOWER.replace(from, to))).toEqual([mistake]);
});

it('reports every mistake, from the top down, and the game’s own rooms throw the first', () => {
  const text = TOWER.replace('.>+>..', '#>+>Q.').replace('biscuits', 'cake').replace('...C*.', 'KK.C*.');
  expect(mistakesIn(text)).toEqual([
    '3:7 wrongWord',
    '8:5 unknownSymbol',
    '9:1 noHeadroom',
    '13:2 oneTooMany',
  ]);
  expect(() => parseRooms({ hub: text })).toThrow(
    /^hub\.txt:3:7: "cake" is not one of castles, .* \(and 3 more\)$/,
  );
});

describe('each limit', () => {
  const flat = (middle) =>
    `section: A\n${'.'.repeat(middle.length)}\n${middle}\n${'#'.repeat(middle.length)}\n`;
  it.each([
    ['characters', LIMITS.characters, (count) => flat('C').padEnd(count)],
    ['columns', LIMITS.side, (count) => flat('C'.padEnd(count, '.'))],
    ['rows', LIMITS.side, (count) => flat('C') + '#\n'.repeat(count - 3)],
    ['things', LIMITS.things, (count) => flat('C'.padEnd(count, '*'))],
    [
      'sections',
      LIMITS.sections,
      (count) => Array.from({ length: count }, (_, index) => flat('C..').replace('A', index)).join(''),
    ],
  ])('allows so many %s, and refuses one more', (what, limit, textWith) => {
    expect(mistakesIn(textWith(limit))).toEqual([]);
    expect(parse(textWith(limit + 1)).mistakes).toMatchObject([
      { kind: 'tooBig', words: expect.stringContaining(what) },
    ]);
  });
});

describe('any text gives mistakes, or a room that plays soundly', () => {
  const symbol = fc.constantFrom(...Object.keys(TILES), ...Object.keys(MARKERS), '-', '|', '1');
  const edited = (text, put, maxLength) =>
    fc
      .array(fc.tuple(fc.noBias(fc.nat(text.length)), put), { maxLength, size: 'max' })
      .map((edits) => edits.reduce((now, [at, part]) => now.slice(0, at) + part + now.slice(at + 1), text));

  /** Two crowded sections, as a child might scribble them: only the checkpoints are put down with care. */
  const scribble = fc.noBias(fc.constantFrom(...Object.keys(TILES), ...'............*+ho-|d'.split('')));
  const row = fc.array(scribble, { minLength: 6, maxLength: 6 });
  const section = fc
    .tuple(
      fc.tuple(row, row, row, row, row),
      fc.nat(5),
      fc.nat(4),
      fc.constantFrom(...'#=()'.split('')),
      fc.constantFrom(...'KEtTb.'.split('')),
    )
    .map(([rows, column, shift, ground, thing]) => {
      const grid = rows.map((each) => [...each]);
      for (const [x, standing] of [
        [column, 'C'],
        [(column + 1 + shift) % 6, thing],
      ])
        [grid[2][x], grid[3][x], grid[4][x]] = ['.', standing, ground];
      return grid.map((each) => each.join('')).join('\n');
    });
  const scribbled = fc
    .tuple(fc.constantFrom('across', 'upward'), section, section)
    .map(([join, first, second]) => `join: ${join}\nsection: A\n${first}\nsection: B\n${second}`);

  const move = fc.record({
    held: fc.subarray(['left', 'right', 'jump']),
    pressed: fc.subarray(['jump', 'swing']),
    ticks: fc.integer({ min: 5, max: 40 }),
  });
  const moves = fc.array(fc.noBias(move), { minLength: 20, maxLength: 20 });

  const numbersIn = (value) =>
    typeof value === 'object' && value
      ? Object.values(value).flatMap(numbersIn)
      : [value].filter((each) => typeof each === 'number');

  function faultIn(room, inputs) {
    const state = createState({ hub: room }, newProgress(), 1);
    const streaks = { events: 0, saves: 0 };
    for (const { held, pressed, ticks } of inputs) {
      for (let tick = 0; tick < ticks; tick++) {
        const events = step(state, [{ ...NO_INPUT, held, pressed: tick === 0 ? pressed : [] }]);
        hud(state);
        streaks.events = events.length > 0 ? streaks.events + 1 : 0;
        streaks.saves = events.some(isMilestone) ? streaks.saves + 1 : 0;
        if (streaks.events > 10 || streaks.saves > 4) return `${events[0].type} on every tick`;
      }
      if (!numbersIn([state.players[0], { ...state.level, room: null }]).every(Number.isFinite))
        return 'not a number';
    }
    return null;
  }

  it.each([
    ['noise', fc.string({ unit: 'binary' }), 0],
    ['a mistyped room', edited(TOWER, fc.oneof(symbol, fc.string({ maxLength: 2 })), 3), 30],
    ['a changed lair', edited(TEXTS.lair, symbol, 5), 30],
    ['scribbles', scribbled, 100],
  ])('%s', (_, texts, leastPlayed) => {
    let played = 0;
    const property = fc.property(texts, moves, (text, inputs) => {
      const { room, mistakes } = parse(text);
      const isPlaced = ({ line, column }) => line >= 1 && column >= 1;
      expect([mistakes.length === 0, mistakes.every(isPlaced)]).toEqual([room !== null, true]);
      if (room) played += 1;
      expect(room && faultIn(room, inputs)).toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: 400, endOnFailure: true });
    expect(played).toBeGreaterThanOrEqual(leastPlayed);
  });
});
