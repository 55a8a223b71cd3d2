import { useLayoutEffect, useRef, type RefObject } from 'react';
import { focusedControl, mainControl } from '../../../../runtime/input/focus.ts';
import { useShell } from '../../../../shell/mount/store.ts';

/**
 * Controls come and go here without a change of screen. When the `task` changes, or the focused control has gone,
 * the focus goes to the thing that she has just put down, or else to the main control.
 */
export function useHandOver(ref: RefObject<HTMLElement | null>, task: string): void {
  const { store } = useShell();
  const lastTask = useRef(task);

  useLayoutEffect(() => {
    const part = ref.current;
    const root = part?.closest<HTMLElement>('.dda');
    const [before, main] = [lastTask.current, part && mainControl(part)];
    lastTask.current = task;
    if (!part || !root || !main || !store.getState().hasFocus) return;
    if (before === task && focusedControl(root)) return;
    const putDown = task === 'free' ? part.querySelector<HTMLElement>('[data-chosen]') : null;
    (putDown ?? main).focus({ preventScroll: true });
  });
}
