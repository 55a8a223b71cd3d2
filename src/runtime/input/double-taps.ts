import { inset } from '../../sim/box.ts';
import { controlAt } from './focus.ts';

const SHIELD_MS = 500;
/** How many pixels outside the control a second tap may fall. */
const STRAY = 14;

/**
 * Makes a double tap one tap. For a moment, an unseen shield lies where a control inside `root` was pressed,
 * so whatever comes next in that place, be it a button or the game, hears nothing.
 */
export function shieldDoubleTaps(root: HTMLElement, signal: AbortSignal): void {
  function shield({ target, detail }: MouseEvent): void {
    // A click by a key, a gamepad or a screen reader has no `detail`.
    const control = detail > 0 && controlAt(target);
    // One that is meant to be pressed again and again, such as Undo, is marked `data-repeats`.
    if (!control || 'repeats' in control.dataset) return;
    const { left, top, right, bottom } = inset(control.getBoundingClientRect(), -STRAY);
    const frame = root.getBoundingClientRect();
    // As shares, because a host may have scaled the game.
    const across = (pixels: number) => `${(100 * pixels) / frame.width}%`;
    const down = (pixels: number) => `${(100 * pixels) / frame.height}%`;

    const cover = root.ownerDocument.createElement('span');
    cover.dataset.shield = '';
    Object.assign(cover.style, {
      position: 'absolute',
      left: across(left - frame.left),
      top: down(top - frame.top),
      width: across(right - left),
      height: down(bottom - top),
      touchAction: 'manipulation',
    });
    // Or the game would lose the focus, and pause.
    cover.addEventListener('mousedown', (event) => event.preventDefault());
    cover.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    root.append(cover);
    setTimeout(() => cover.remove(), SHIELD_MS);
  }

  root.addEventListener('click', shield, { signal, capture: true });
}
