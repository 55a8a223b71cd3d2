import { contains, inset } from '../../sim/box.ts';
import { controlAt } from './focus.ts';

/** A small finger slides as it presses, so it may end this many pixels outside the control. */
const SLIDE = 16;
/** A touch that stays for longer is a resting hand, and lifting it presses nothing. */
const LONGEST_PRESS_MS = 3000;

/**
 * Turns touches on the buttons and links inside `root` into clicks. The browser sends none while another
 * finger is on the glass, and none for a slow press.
 */
export function watchTouchPresses(root: HTMLElement, signal: AbortSignal): void {
  const touches = new Map<number, { control: HTMLElement; beganAt: number }>();

  function begin({ target, pointerType, pointerId, timeStamp }: PointerEvent): void {
    const control = pointerType === 'touch' && controlAt(target);
    if (!control) return;
    touches.set(pointerId, { control, beganAt: timeStamp });
    // This stops the browser's own click. It is heard on the target, which may have left the page by then.
    target?.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), {
      once: true,
    });
  }

  function end({ type, pointerId, timeStamp, clientX, clientY }: PointerEvent): void {
    const touch = touches.get(pointerId);
    touches.delete(pointerId);
    if (!touch || type === 'pointercancel' || timeStamp - touch.beganAt > LONGEST_PRESS_MS) return;
    const { control } = touch;
    const isOnIt = contains(inset(control.getBoundingClientRect(), -SLIDE), { x: clientX, y: clientY });
    if (!isOnIt || control.closest('[inert]')) return;

    // As with a mouse, a listener may keep the focus where it is.
    const options = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
    if (control.dispatchEvent(new MouseEvent('mousedown', options))) control.focus({ preventScroll: true });
    control.dispatchEvent(new MouseEvent('click', options));
  }

  root.addEventListener('pointerdown', begin, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) root.addEventListener(type, end, { signal });
  // A slow press would open the browser's menu.
  root.addEventListener('contextmenu', (event) => touches.size > 0 && event.preventDefault(), { signal });
}
