import { use, useEffect, useLayoutEffect, useMemo } from 'react';
import { treeOf } from '../../../../../runtime/dom.ts';
import { createPadReader } from '../../../../../runtime/input/gamepad.ts';
import { everyFrame } from '../../../../../runtime/loop.ts';
import { isDeaf } from '../../../../../shell/mount/menu-input.ts';
import { useShell, useShellState } from '../../../../../shell/mount/store.ts';
import { useTakePress } from '../../../../../shell/mount/use-take-press.ts';
import { CoveredContext } from '../../../../../shell/screens/ScreenLayer.tsx';
import type { Bench } from '../bench.ts';
import { createCursor, isMove, needsRoom, orderOf, PAD, type Order } from './cursor.ts';
import { watchPointers } from './pointer.ts';

/** A held d-pad moves the cursor again after the first of these, and then at the second. */
const REPEAT_MS = { first: 320, later: 80 };

function focusTool(stage: HTMLElement): void {
  const find = (selector: string) => stage.querySelector<HTMLElement>(`.dda-maker ${selector}`);
  (find('[aria-pressed=true]') ?? find('.dda-piece'))?.focus({ preventScroll: true });
}

/** Joins every device to the bench. The room is one control: Esc or B goes from it to the buttons. */
export function useBenchInput(bench: Bench, room: HTMLElement | null, onPlay: () => void): void {
  const { store } = useShell();
  const isCovered = use(CoveredContext);
  const isOnPad = useShellState(({ device }) => device === 'gamepad');
  const cursor = useMemo(() => createCursor(bench), [bench]);

  function obey(order: Order | undefined): boolean {
    const stage = room?.closest<HTMLElement>('.dda-stage');
    if (!order || !room || !stage) return false;
    if (isDeaf(stage)) return true;
    if (needsRoom(order) && treeOf(room).activeElement !== room) return false;
    if (order === 'play') onPlay();
    else if (order === 'buttons') focusTool(stage);
    else cursor.obey(order);
    return true;
  }

  useTakePress(!isCovered, (press) => {
    if ('button' in press) return obey(PAD[press.button]);
    const isUsed = obey(orderOf(press));
    if (isUsed) press.preventDefault();
    return isUsed;
  });

  useLayoutEffect(() => {
    const screen = room?.closest<HTMLElement>('.dda-screen');
    const canvas = screen?.querySelector('canvas');
    if (!room || !screen || !canvas || isCovered) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const focusRoom = () => room.focus({ preventScroll: true });

    // The menus hear of no repeats.
    function repeat(event: KeyboardEvent): void {
      const order = event.repeat ? orderOf(event) : undefined;
      if (order && (isMove(order) || order === 'undo' || order === 'redo')) cursor.obey(order);
    }

    room.addEventListener('keydown', repeat, { signal });
    room.addEventListener('keyup', (event) => orderOf(event) === cursor.held() && cursor.release(), {
      signal,
    });
    room.addEventListener('focus', cursor.gather, { signal });
    room.addEventListener('blur', () => cursor.release(), { signal });
    screen.addEventListener('focus', focusRoom, { signal });
    canvas.addEventListener('pointerdown', focusRoom, { signal });
    if (store.getState().hasFocus) focusRoom();
    const stop = everyFrame(watchPointers(canvas, bench, signal));
    return () => {
      stop();
      listening.abort();
      cursor.release();
      bench.lift();
    };
  }, [bench, cursor, room, isCovered, store]);

  useEffect(() => {
    if (!isOnPad || isCovered) return undefined;
    const read = createPadReader();
    let dueAt = Infinity;
    return everyFrame((now) => {
      const orders = read().held.map((button) => PAD[button]);
      const held = cursor.held();
      if (held && !orders.includes(held)) cursor.release();
      const move = orders.find((order) => order && isMove(order));
      if (!move || !room || treeOf(room).activeElement !== room) dueAt = Infinity;
      else if (dueAt === Infinity) dueAt = now + REPEAT_MS.first;
      else if (now >= dueAt) {
        dueAt = now + REPEAT_MS.later;
        cursor.obey(move);
      }
    });
  }, [cursor, room, isOnPad, isCovered]);
}
