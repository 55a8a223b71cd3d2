import { createContext, use, useLayoutEffect, useRef, type FocusEvent, type ReactNode } from 'react';
import { treeOf } from '../../runtime/dom.ts';
import { isReachable, mainControl, reveal } from '../../runtime/input/focus.ts';
import { isPointing, useShell } from '../mount/store.ts';
import { IdleHand } from './IdleHand.tsx';
import { useDeafness } from './use-deafness.ts';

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
  const [isDeaf, noteTap] = useDeafness(interrupts);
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

  function showFocused({ target, currentTarget }: FocusEvent<HTMLElement>) {
    // What a pointer presses is in view, and must not move from under it.
    if (!isPointing(store.getState())) reveal(target, currentTarget);
  }

  return (
    <>
      <section
        ref={ref}
        className={`dda-screen ${className}`}
        aria-label={label}
        tabIndex={-1}
        inert={isCovered}
        data-deaf={isDeaf || undefined}
        onFocusCapture={showFocused}
        onPointerDownCapture={noteTap}
        onClickCapture={(event) => isDeaf && event.stopPropagation()}
      >
        {children}
      </section>
      {!isCovered && <IdleHand screenRef={ref} />}
    </>
  );
}
