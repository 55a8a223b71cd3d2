import { PAD_DIRECTIONS, type Direction, type PadButton } from '../../../../../runtime/input/gamepad.ts';
import { meaningOf, type KeyMap } from '../../../../../runtime/input/keyboard.ts';
import { contains } from '../../../../../sim/box.ts';
import { nth } from '../../../../../sim/lists.ts';
import { clamp } from '../../../../../sim/math.ts';
import { TILE } from '../../../rules/tuning.ts';
import { sizeOf } from '../../plan/layout.ts';
import type { Bench } from '../bench.ts';
import { middleOf, WAYS } from '../camera.ts';
import { describe } from '../feedback.ts';
import { GROUPS } from '../palette.ts';

/** These work at the cursor, and so only while the room has the focus. */
type AtCursor = Direction | 'use' | 'rub';
export type Order =
  | AtCursor
  | 'undo'
  | 'redo'
  | 'previous'
  | 'next'
  | 'closer'
  | 'further'
  | 'play'
  | 'buttons';

const KEYS: KeyMap<Order> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
  ' ': 'use',
  enter: 'use',
  x: 'rub',
  delete: 'rub',
  backspace: 'rub',
  z: 'undo',
  y: 'redo',
  q: 'previous',
  e: 'next',
  '+': 'closer',
  '=': 'closer',
  '-': 'further',
  t: 'play',
  escape: 'buttons',
};

export const PAD: Partial<Record<PadButton, Order>> = {
  ...PAD_DIRECTIONS,
  confirm: 'use',
  west: 'rub',
  leftTrigger: 'undo',
  rightTrigger: 'redo',
  leftBumper: 'previous',
  rightBumper: 'next',
  north: 'play',
  back: 'buttons',
};

export function orderOf(event: KeyboardEvent): Order | undefined {
  const letter = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && (letter === 'z' || letter === 'y');
  if (!isShortcut) return meaningOf(event, KEYS);
  return letter === 'z' && !event.shiftKey ? 'undo' : 'redo';
}

export const isMove = (order: Order): order is Direction => order in WAYS;
export const needsRoom = (order: Order) => isMove(order) || ['use', 'rub', 'buttons'].includes(order);

const ZOOM_STEP = 1.4;
const ALL_PIECES = GROUPS.flatMap(({ pieces }) => pieces);

/** The finger of one who has only keys or a gamepad. Holding `use` or `rub` as it moves makes a stroke. */
export function createCursor(bench: Bench) {
  const { camera, marks, outputs } = bench;
  let held: Order | null = null;

  function tell(): void {
    const t = outputs.words();
    const { column, row } = marks.cursor;
    describe(t, bench.plan(), marks.cursor).forEach((words) => outputs.announce(words));
    outputs.announce(t('maker.announcements.cursor', { column: column + 1, row: row + 1 }));
  }

  function moveTo(column: number, row: number): void {
    const { columns, rows } = sizeOf(bench.plan());
    marks.cursor = { column: clamp(column, 0, columns - 1), row: clamp(row, 0, rows - 1) };
  }

  /** If the view has gone elsewhere, the cursor follows it. */
  function gather(): void {
    const seen = camera.seen();
    if (contains(seen, middleOf(marks.cursor))) return;
    moveTo(Math.floor((seen.left + seen.right) / 2 / TILE), Math.floor((seen.top + seen.bottom) / 2 / TILE));
  }

  function move(direction: Direction): void {
    moveTo(marks.cursor.column + WAYS[direction].x, marks.cursor.row + WAYS[direction].y);
    if (held) bench.drag(marks.cursor);
    camera.reveal(middleOf(marks.cursor), 3);
    tell();
  }

  function turnPalette(step: number): void {
    const at = ALL_PIECES.findIndex((piece) => piece === bench.store.getState().tool);
    const piece = nth([GROUPS[0].pieces[0], ...ALL_PIECES.slice(1)], at + step + ALL_PIECES.length);
    bench.choose(piece, { isFromBox: true });
    outputs.announce(outputs.words()(`maker.pieces.${piece.name}`));
  }

  return {
    gather,
    held: () => held,

    obey(order: Order): void {
      gather();
      if (isMove(order)) move(order);
      else if (order === 'use' || order === 'rub') {
        held = order;
        bench.press(marks.cursor, order === 'rub' ? 'rubber' : undefined);
      } else if (order === 'undo' || order === 'redo') bench[order]();
      else if (order === 'previous' || order === 'next') turnPalette(order === 'next' ? 1 : -1);
      else if (order === 'closer' || order === 'further') {
        camera.zoom(order === 'closer' ? ZOOM_STEP : 1 / ZOOM_STEP);
        camera.reveal(middleOf(marks.cursor), 3);
      }
    },

    release(): void {
      if (!held) return;
      held = null;
      const isBrush = bench.stroke()?.held === undefined;
      bench.lift();
      if (isBrush) tell();
    },
  };
}
