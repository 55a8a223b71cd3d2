import { useLayoutEffect } from 'react';
import { shapeFor } from '../../sim/field.ts';
import { isAttended, useShell } from '../mount/store.ts';

/** Pauses a run when the player looks away, turns the device, leaves fullscreen or is asked a question. */
export function useAutoPause(isInRun: boolean, isAsked: boolean): void {
  const { store, actions } = useShell();

  useLayoutEffect(() => {
    if (!isInRun) return undefined;
    const { pause } = actions;
    if (isAsked) pause();
    return store.subscribe((state, before) => {
      const isTurned = shapeFor(state.size) !== shapeFor(before.size);
      // In fullscreen the browser keeps Esc for itself, and this is all that the game hears of it.
      const isResized = state.fullscreen !== before.fullscreen;
      if (state.hold !== 'paused' && (!isAttended(state) || isTurned || isResized)) pause();
    });
  }, [isInRun, isAsked, store, actions]);
}
