import { describe, expect, test } from 'vitest';
import { createBench } from '../../../../src/games/dreams/maker/editor/bench.ts';
import { describe as wordsFor } from '../../../../src/games/dreams/maker/editor/feedback.ts';
import { createFingers } from '../../../../src/games/dreams/maker/editor/input/fingers.ts';
import { GROUPS, LEFT_OUT, pieceFor } from '../../../../src/games/dreams/maker/editor/palette.ts';
import { createTry } from '../../../../src/games/dreams/maker/editor/tries.ts';
import { lineBetween } from '../../../../src/games/dreams/maker/edits/cells.ts';
import { addPage } from '../../../../src/games/dreams/maker/edits/pages.ts';
import { paint, place } from '../../../../src/games/dreams/maker/edits/paint.ts';
import { build } from '../../../../src/games/dreams/maker/plan/build.ts';
import { symbolAt } from '../../../../src/games/dreams/maker/plan/layout.ts';
import { PLAN_LIMITS } from '../../../../src/games/dreams/maker/plan/limits.ts';
import { MARKERS, TILES } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { MAKER_WORDS } from '../../../../src/games/dreams/words/maker.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { at, drawn, largestPlan, STARTER } from './plans.js';

const t = await MAKER_WORDS.load('en');
const PALETTE = GROUPS.flatMap(({ pieces }) => pieces);

function open(plan = STARTER) {
  const [saved, sounds, words] = [[], [], []];
  const outputs = {
    speaker: { play: (sound) => sounds.push(sound) },
    announce: (said) => words.push(said),
    words: () => t,
  };
  const bench = createBench(plan, outputs, (made) => saved.push(made));
  bench.camera.fit(
    { width: 1000, height: 600, clear: { left: 0, top: 0, right: 1000, bottom: 600 } },
    { x: 0, y: 400 },
  );

  function pixel(column, row) {
    const { left, top } = bench.camera.roomBox();
    const tile = bench.camera.scale() * TILE;
    return { x: left + (column + 0.5) * tile, y: top + (row + 0.5) * tile };
  }

  function stroke(tool, first, ...rest) {
    bench.press(first, pieceFor(tool) ?? tool);
    for (const cell of rest) bench.drag(cell);
    bench.lift();
  }
  return { bench, fingers: createFingers(bench), saved, sounds, words, pixel, stroke };
}

describe('the palette', () => {
  test('has every symbol of the game once, or says why not', () => {
    const listed = [...PALETTE.map(({ symbol }) => symbol), ...Object.keys(LEFT_OUT)];
    expect(listed.toSorted()).toEqual([...Object.keys(TILES), ...Object.keys(MARKERS)].toSorted());
  });

  test.each(['name', 'picture', 'sound'])('gives each piece its own %s', (part) => {
    expect(new Set(PALETTE.map((piece) => piece[part])).size).toBe(PALETTE.length);
  });

  test.each(PALETTE)(
    'lands $name with a sound, and stands it on the ground if it needs that',
    ({ symbol, stands }) => {
      const { bench, sounds, stroke } = open();
      stroke(symbol, at(8, 3));
      expect(symbolAt(bench.plan(), at(8, 3))).toBe(symbol);
      expect(sounds).toHaveLength(1);
      expect(build(bench.plan()).needs.some(({ kind }) => kind === 'noGround')).toBe(Boolean(stands));
    },
  );

  test('makes a room for two with any piece for two', () => {
    const { pieces } = GROUPS.find(({ name }) => name === 'forTwo');
    expect(pieces.map(({ symbol }) => build(place(STARTER, at(7, 9), symbol)).room.players)).toEqual(
      pieces.map(() => 2),
    );
  });
});

describe('a stroke', () => {
  test('is one step, and is saved once', () => {
    const { bench, saved, stroke } = open();
    stroke('#', at(2, 4), at(6, 4), at(9, 4));
    expect(saved.map((plan) => drawn(plan)[4])).toEqual(['..########..............']);
    bench.undo();
    expect(bench.plan()).toBe(STARTER);
  });

  test('carries the way out by its roof, and leaves no ground where it passed', () => {
    const { bench, stroke } = open();
    stroke('#', at(20, 7), at(18, 2), at(16, 6));
    expect(drawn(bench.plan()).with(9, drawn(STARTER)[9])).toEqual(drawn(STARTER));
    expect(symbolAt(bench.plan(), at(16, 9))).toBe('E');
  });

  test('drags a bed’s track by its end', () => {
    const { bench, stroke } = open();
    stroke('b', at(5, 2));
    stroke('#', at(10, 2), at(14, 3));
    expect(drawn(bench.plan())[2]).toBe('.....b---------.........');
  });

  test('says what a thing needs', () => {
    const { bench, words, stroke } = open();
    stroke('t', at(8, 3));
    expect(words).toEqual(['Sleepy Terror', 'It needs ground to stand on.']);
    stroke('#', at(8, 4));
    expect(wordsFor(t, bench.plan(), at(8, 3))).toEqual(['Sleepy Terror']);
  });

  test('makes a whole gate of a tap, and only what is drawn of a slide', () => {
    const { bench, stroke } = open();
    const columnAt = (column) =>
      bench
        .plan()
        .pages[0].rows.map((row) => row[column])
        .join('');
    stroke('G', at(16, 7));
    stroke('F', at(7, 7), at(7, 9));
    expect([columnAt(16), columnAt(7)]).toEqual(['GGGGGGGGGG###', '.......FFF###']);
  });

  test('says what a piece from the toy box does', () => {
    const { bench, words } = open();
    bench.choose(pieceFor('N'), { isFromBox: true });
    expect(words).toEqual(['The owl makes its page dark.']);
    const { mime } = bench.store.getState().remark;
    expect(mime.map(({ picture }) => picture)).toContain(pieceFor('N').picture);
    bench.press(at(6, 3));
    expect(bench.store.getState().remark).toBeNull();
  });

  test('hands a gate its hook', () => {
    const { bench, stroke } = open();
    stroke('G', at(16, 7), at(16, 9));
    expect(bench.store.getState().trays.narrow).toContain(pieceFor('o'));
  });

  test('gives a new piece the place of the idlest in the tray, and moves no other', () => {
    const { bench, stroke } = open();
    const symbols = (tray) =>
      bench.store
        .getState()
        .trays[tray].map(({ symbol }) => symbol)
        .join('');
    const take = (symbol) => bench.choose(pieceFor(symbol), { isFromBox: true });
    take('x');
    expect([symbols('wide'), symbols('narrow')]).toEqual(['#*tMb=fxB', '#*tMx']);
    stroke('x', at(6, 9));
    take('K');
    expect([symbols('wide'), symbols('narrow')]).toEqual(['#*tMb=fxK', '#*tKx']);
  });

  test('says so when the room is full', () => {
    const { bench, stroke } = open(largestPlan());
    const remark = () => bench.store.getState().remark?.message;
    const { room, needs } = build(bench.plan());
    const spare = PLAN_LIMITS.things - room.markers.length - needs.length;
    stroke('f', at(0, 0), at(spare - 1, 0));
    expect(remark()).toBeUndefined();
    stroke('*', at(0, 2));
    expect(remark()).toBe('maker.remarks.fullOfThings');
    bench.addPage('across');
    expect(remark()).toBe('maker.remarks.fullOfPages');
  });
});

describe('fingers', () => {
  test('leave no paint behind a pinch, however they land and lift', () => {
    for (const delay of [20, 300, 900]) {
      const { bench, fingers, pixel, saved } = open();
      const before = bench.camera.scale();
      const [a, b, wideA, wideB] = [pixel(8, 4), pixel(12, 4), pixel(5, 4), pixel(15, 4)];
      fingers.land(1, a, 0);
      fingers.land(2, b, delay);
      fingers.move(2, wideB);
      fingers.move(1, pixel(7, 4));
      fingers.move(1, wideA);
      fingers.lift(1, 1500);
      fingers.move(2, b);
      fingers.lift(2, 1600);
      expect([bench.plan(), saved]).toEqual([STARTER, []]);
      expect(bench.camera.scale()).toBeGreaterThan(before);
    }
  });

  test('paint while a thumb rests, which leaves no mark', () => {
    const { bench, fingers, pixel } = open();
    fingers.land(1, pixel(1, 6), 0);
    fingers.land(2, pixel(5, 4), 800);
    fingers.move(1, { ...pixel(1, 6), x: pixel(1, 6).x + 8 });
    fingers.move(2, pixel(8, 4));
    fingers.lift(2, 1200);
    fingers.lift(1, 1500);
    expect(drawn(bench.plan())).toEqual(drawn(STARTER).with(4, '.....####...............'));
  });

  test('lose no stroke to a thumb that comes to rest in the middle of it, and settles', () => {
    const { bench, fingers, pixel } = open();
    fingers.land(1, pixel(2, 4), 0);
    fingers.move(1, pixel(6, 4));
    fingers.land(2, pixel(1, 8), 900);
    fingers.move(2, pixel(1, 7));
    fingers.move(1, pixel(9, 4));
    fingers.lift(1, 1500);
    expect(drawn(bench.plan())).toEqual(drawn(STARTER).with(4, '..########..............'));
  });

  test('paint with a slow press, but not by lying there', () => {
    const { bench, fingers, pixel } = open();
    fingers.land(1, pixel(2, 4), 0);
    fingers.lift(1, 1500);
    fingers.land(1, pixel(4, 4), 2000);
    fingers.lift(1, 9000);
    expect(drawn(bench.plan())[4]).toBe('..#.....................');
  });
});

describe('a try', () => {
  const SEATS = [{ isGentle: false }];
  const long = addPage(STARTER, 'across');
  const secondPage = { left: 32 * TILE, right: 44 * TILE, top: 0, bottom: 13 * TILE };

  test('is whole from the start, or with the start in sight', () => {
    const { room } = build(long);
    const wholes = [undefined, { ...secondPage, left: 0 }, secondPage].map(
      (seen) => createTry(room, SEATS, seen).isWhole,
    );
    expect(wholes).toEqual([true, true, false]);
  });

  test('begins in sight, clear of thorns and nightmares', () => {
    const risky = place(paint(long, lineBetween(at(32, 9), at(35, 9)), 'x'), at(37, 9), 't');
    const { state } = createTry(build(risky).room, SEATS, secondPage);
    step(state, [NO_INPUT]);
    expect(state.players[0]).toMatchObject({ x: 41.5 * TILE, y: 10 * TILE, hearts: 5 });
  });

  test('begins at the nearest lamp where only sky is in sight', () => {
    const { state } = createTry(build(long).room, SEATS, { ...secondPage, bottom: 5 * TILE });
    expect(state.players[0].x).toBe(27.5 * TILE);
  });
});
