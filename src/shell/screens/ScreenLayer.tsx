import {
  createContext,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
  type ReactNode,
} from 'react';
import { treeOf } from '../../runtime/dom.ts';
import { isReachable, mainControl, reveal } from '../../runtime/input/focus.ts';
import { useShell } from '../mount/store.ts';

/** Long enough for hands that were busy playing to notice that play has stopped. */
const DEAF_MS = 700;
/** Fingers steer by tapping where a button may appear, so when play stops by itself they need longer. */
const DEAF_TO_TAPS_MS = 1600;

/** True for a screen that has another on top of it. */
export const CoveredContext = createContext(false);

interface ScreenLayerProps {
  label: string;
  className: string;
  /** It broke into play, so it ignores presses at first. `asked`: the player called for it. */
  interrupts?: boolean | 'asked';
  children: ReactNode;
}

/**
 * One full screen of a game. If the game has focus, the screen starts on its main control, and gives the focus
 * back to the control that had it when another screen is taken off it.
 */
export function ScreenLayer({ label, className, interrupts = false, children }: ScreenLayerProps) {
  const { store } = useShell();
  const isCovered = use(CoveredContext);
  const [isDeaf, setIsDeaf] = useState(Boolean(interrupts));
  const ref = useRef<HTMLElement>(null);
  const openerRef = useRef<Element>(null);

  useLayoutEffect(() => {
    const screen = ref.current;
    if (!screen || !store.getState().hasFocus) return;
    if (isCovered) {
      openerRef.current = treeOf(screen).activeElement;
      return;
    }
    // In play no button may have the focus, or Space would press it.
    const main = mainControl(screen);
    const opener = openerRef.current;
    (main && isReachable(opener) ? opener : (main ?? screen)).focus({ preventScroll: true });
  }, [isCovered, store]);

  useEffect(() => {
    if (!interrupts) return undefined;
    const { device } = store.getState();
    const isTapping = interrupts !== 'asked' && (device === 'touch' || device === 'mouse');
    const timer = setTimeout(() => setIsDeaf(false), isTapping ? DEAF_TO_TAPS_MS : DEAF_MS);
    return () => clearTimeout(timer);
  }, [interrupts, store]);

  function showFocused({ target, currentTarget }: FocusEvent<HTMLElement>) {
    const { device } = store.getState();
    // What a pointer presses is in view, and must not move from under it.
    if (device === 'keyboard' || device === 'gamepad') reveal(target, currentTarget);
  }

  return (
    <section
      ref={ref}
      className={`dda-screen ${className}`}
      aria-label={label}
      tabIndex={-1}
      inert={isCovered}
      data-deaf={isDeaf || undefined}
      onFocusCapture={showFocused}
      onClickCapture={(event) => isDeaf && event.stopPropagation()}
    >
      {children}
    </section>
  );
}
