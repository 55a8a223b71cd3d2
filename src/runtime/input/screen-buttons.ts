import { closestTo, treeOf } from '../dom.ts';
import { createButtonState, type Buttons } from './buttons.ts';
import { seatMarkedOn } from './fingers.ts';

function buttonAt(target: EventTarget | null): HTMLElement | null {
  return closestTo(target, '[data-action]');
}

/**
 * Follows the elements marked `data-action` inside `root`, as keys that any number of a seat's fingers can hold.
 * A finger may slide from one to its siblings, and lets go by sliding off.
 */
export function watchScreenButtons<Action>(
  root: HTMLElement,
  seat: number,
  isOwn: (event: PointerEvent) => boolean,
  signal: AbortSignal,
): () => Buttons<Action> {
  const { down, press, read } = createButtonState<number, Action>();
  const groups = new Map<number, Element | null>();

  function hold(pointerId: number, button: HTMLElement): void {
    const action = button.dataset.action as Action;
    if (down.get(pointerId) !== action) press(action);
    down.set(pointerId, action);
  }

  function start(event: PointerEvent): void {
    const button = buttonAt(event.target);
    if (!button || event.button !== 0 || !isOwn(event)) return;
    button.setPointerCapture(event.pointerId);
    groups.set(event.pointerId, button.parentElement);
    hold(event.pointerId, button);
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!groups.has(pointerId)) return;
    const button = buttonAt(treeOf(root).elementFromPoint(clientX, clientY));
    if (button && button.parentElement === groups.get(pointerId)) hold(pointerId, button);
    else down.delete(pointerId);
  }

  function end({ pointerId }: PointerEvent): void {
    groups.delete(pointerId);
    down.delete(pointerId);
  }

  /** Screen readers and voice control click with no pointer. */
  function click(event: MouseEvent): void {
    const button = buttonAt(event.target);
    if (button && event.detail === 0 && (seatMarkedOn(button) ?? 0) === seat)
      press(button.dataset.action as Action);
  }

  root.addEventListener('pointerdown', start, { signal });
  root.addEventListener('pointermove', slide, { signal });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    // On the document, because a button that is covered or gone no longer hears its finger lift.
    root.ownerDocument.addEventListener(type, end, { signal, capture: true });
  }
  root.addEventListener('click', click, { signal });
  return read;
}
