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
    const unsubscribe = store.subscribe((state, before) => {
      if (state.hold !== 'paused' && (!isAttended(state) || shapeFor(state.size) !== shapeFor(before.size)))
        pause();
    });
    // In fullscreen the browser keeps Esc for itself, and this is all that the game hears of it.
    document.addEventListener('fullscreenchange', pause);
    return () => {
      unsubscribe();
      document.removeEventListener('fullscreenchange', pause);
    };
  }, [isInRun, isAsked, store, actions]);
}
