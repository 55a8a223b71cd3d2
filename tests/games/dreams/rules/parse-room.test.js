import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseRoom } from '../../../../src/games/dreams/rules/room/parse-room.ts';

const TOWER =
  'name: Tower\njoin: upward\n\n; Low\nsection: Low\nsigns: jump\n>+>\nC?.\n###\nsection: High\n.C*\n===\n';

it('stacks sections in the order of play, with wind behind a pickup', () => {
  const room = parseRoom('tower.txt', TOWER);
  expect(room).toMatchObject({
    name: 'Tower',
    columns: 3,
    rows: 5,
    sections: [
      { name: 'Low', top: 80, checkpoint: { x: 20, y: 160 } },
      { name: 'High', top: 0, checkpoint: { x: 60, y: 40 } },
    ],
  });
  expect(room.tiles.slice(6, 9)).toEqual(['windRight', 'windRight', 'windRight']);
  expect(room.markers.find(({ kind }) => kind === 'sign').hint).toBe('jump');
});

it('reads a file saved on Windows, with trailing spaces, as it reads a clean one', () => {
  expect(parseRoom('a.txt', `\uFEFF${TOWER.replaceAll('\n', '  \r\n')}`)).toEqual(parseRoom('a.txt', TOWER));
});

it.each([
  ['C?.', 'C?Q', '8:3: "Q" is not a tile'],
  ['C?.', '  C?Q', '8:5: "Q" is not a tile'],
  ['C?.', 'C?', '8:3: this row is 2 wide, and the first is 3'],
  ['C?.', '.?.', '5:1: a section needs exactly one checkpoint, C'],
  ['C?.', 'C??', '8:3: this sign has no word on a "signs:" line'],
  ['C?.', 'C?b', '8:3: a bed needs a track of - or | beside it'],
  ['===', '=.=', '11:2: "C" needs ground under it'],
  ['.C*\n===', '.C\n==', '10:1: this section has 2 columns, and the first has 3'],
  ['jump', 'hop', '6:8: "hop" is not one of run, jump'],
  ['upward', 'down', '2:7: join must be "across" or "upward"'],
  ['section: High', 'section: Low', '10:10: there is already a section "Low"'],
  ['High', 'High\nid: Top', '11:5: an id has only small letters, digits and hyphens'],
  ['High', 'High\nid: the top', '11:9: an id is one word'],
  ['High', 'High\nid:', '11:4: an id is one word'],
  ['High', 'High\nstars: near far', '11:13: this section has no star for "far"'],
  ['.C*', 'stars: one one\n*C*', '11:12: there is already a star "one"'],
])('with %j changed to %j, reports %s', (from, to, message) => {
  expect(() => parseRoom('tower.txt', TOWER.replace(from, to))).toThrow(`tower.txt:${message}`);
});

it('answers any text with a room or a place in the file', () => {
  const edits = fc.array(fc.tuple(fc.nat(TOWER.length), fc.string({ maxLength: 2 })), { maxLength: 3 });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    edits.map((list) =>
      list.reduce((text, [at, put]) => text.slice(0, at) + put + text.slice(at + 1), TOWER),
    ),
  );
  const property = fc.property(texts, (text) => {
    try {
      const { tiles, columns, rows } = parseRoom('any.txt', text);
      return tiles.length === columns * rows;
    } catch (error) {
      return /^any\.txt:\d+:\d+: /.test(error.message);
    }
  });
  expect(fc.check(property, { seed: 1, numRuns: 2000 }).counterexample).toBeNull();
});
