import { useEffect, useRef, type RefObject } from 'react';
import { mainControl } from '../../runtime/input/focus.ts';
import hand from '../art/hand.svg';
import { useShellState } from '../mount/store.ts';

const IDLE_MS = 5000;
/** As a share of the screen's height. */
const ROOM_BELOW = 0.09;

/** After a few idle seconds, points at a screen's main control. It never renders for that, nor takes a press. */
export function IdleHand({ screenRef }: { screenRef: RefObject<HTMLElement | null> }) {
  const ref = useRef<HTMLImageElement>(null);
  // A change of size moves the control, and a game that is not in use on a host's page should keep still.
  const size = useShellState((state) => (state.hasFocus ? state.size : null));

  useEffect(() => {
    const image = ref.current;
    const screen = screenRef.current;
    if (!image || !screen || !size) return undefined;
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    const hide = () => {
      image.hidden = true;
      clearTimeout(timer);
    };
    const wait = () => {
      hide();
      timer = setTimeout(pointAtMain, IDLE_MS, image, screen);
    };
    for (const type of ['pointerdown', 'keydown', 'focusin', 'click', 'scroll'])
      screen.addEventListener(type, wait, { capture: true, signal: listening.signal });
    // A screen may make another control its main one.
    const observer = new MutationObserver(wait);
    observer.observe(screen, { subtree: true, attributeFilter: ['data-main'] });
    wait();
    return () => {
      observer.disconnect();
      listening.abort();
      hide();
    };
  }, [screenRef, size]);

  return <img ref={ref} className="dda-hand" src={hand} alt="" hidden />;
}

function pointAtMain(image: HTMLElement, screen: HTMLElement): void {
  const control = mainControl(screen);
  if (!control || control.ariaDisabled === 'true') return;
  const [box, frame] = [control.getBoundingClientRect(), screen.getBoundingClientRect()];
  // It keeps to one end, clear of the control's words, and comes from above where there is no room below.
  const isFromAbove = frame.bottom - box.bottom < ROOM_BELOW * frame.height;
  const x = box.right - Math.min(box.width, box.height) * 0.3;
  const y = box.top + box.height * (isFromAbove ? 0.35 : 0.55);
  // As shares, because a host may have scaled the game.
  image.style.left = `${(100 * (x - frame.left)) / frame.width}%`;
  image.style.top = `${(100 * (y - frame.top)) / frame.height}%`;
  image.style.rotate = isFromAbove ? '155deg' : '-15deg';
  image.hidden = false;
}
