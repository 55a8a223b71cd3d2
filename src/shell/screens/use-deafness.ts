import { useEffect, useState } from 'react';
import { isPointing, useShell } from '../mount/store.ts';
import { useTimeout } from '../ui/use-timeout.ts';

/** Long enough for hands that were busy playing to notice that play has stopped. */
const DEAF_MS = 700;
/** Fingers steer by tapping where a button may appear, so when play stops by itself they need longer. */
export const DEAF_TO_TAPS_MS = 1600;
/** A finger that is still tapping after this many times means it. */
const MOST_TAPS_IGNORED = 10;

/** Whether a screen that broke into play is still ignoring presses. It goes on while a finger keeps tapping. */
export function useDeafness(interrupts: boolean | 'asked') {
  const { store } = useShell();
  const [isNew, setIsNew] = useState(Boolean(interrupts));
  const [taps, setTaps] = useState(0);
  const isDeaf = isNew || (taps > 0 && taps < MOST_TAPS_IGNORED);

  useEffect(() => {
    if (!interrupts) return undefined;
    const isTapping = interrupts !== 'asked' && isPointing(store.getState());
    const timer = setTimeout(() => setIsNew(false), isTapping ? DEAF_TO_TAPS_MS : DEAF_MS);
    return () => clearTimeout(timer);
  }, [interrupts, store]);

  useTimeout(taps, DEAF_MS, () => setTaps(0));

  function noteTap(): void {
    if (isDeaf && interrupts !== 'asked') setTaps((count) => count + 1);
  }

  return [isDeaf, noteTap] as const;
}
