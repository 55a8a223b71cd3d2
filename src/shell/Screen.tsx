import { createContext, use, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { mainControl } from '../runtime/input/focus.ts';
import { useShell } from './store.ts';

/** Long enough for hands that were busy playing to notice that play has stopped. */
const DEAF_MS = 700;

/** True for a screen that has another on top of it. */
export const CoveredContext = createContext(false);

interface ScreenProps {
  label: string;
  className: string;
  /** It broke into play, so it ignores presses at first. */
  interrupts?: boolean;
  children: ReactNode;
}

/** One full screen of a game. Whenever it comes to the top it focuses its main control, if the game has focus. */
export function Screen({ label, className, interrupts = false, children }: ScreenProps) {
  const { store } = useShell();
  const isCovered = use(CoveredContext);
  const [isDeaf, setIsDeaf] = useState(interrupts);
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (isCovered || !ref.current || !store.getState().hasFocus) return;
    (mainControl(ref.current) ?? ref.current).focus({ preventScroll: true });
  }, [isCovered, store]);

  useEffect(() => {
    if (!interrupts) return undefined;
    const timer = setTimeout(() => setIsDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, [interrupts]);

  return (
    <section
      ref={ref}
      className={`dda-screen ${className}`}
      aria-label={label}
      tabIndex={-1}
      inert={isCovered}
      data-deaf={isDeaf || undefined}
      onClickCapture={(event) => isDeaf && event.stopPropagation()}
    >
      {children}
    </section>
  );
}
