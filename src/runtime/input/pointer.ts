import { distance } from '../../sim/box.ts';
import { toTicks, type Point } from '../../sim/game.ts';

/** A resting hand shifts by less than this many pixels. */
const TREMBLE = 12;
const RESTING_TICKS = toTicks(1.5);

interface Finger {
  at: Point;
  /** Where it last landed or really moved to, in pixels, and on which tick. */
  stirred: Point & { tick: number };
  isResting: boolean;
}

/** As fractions of the element's width and height. */
export function placeOn(element: HTMLElement, event: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
}

/**
 * Follows one seat's fingers and pressed mouse on `element`. The returned function is called once a tick, and gives
 * the one that last landed or moved, as fractions of the element's width and height.
 */
export function watchPointer(
  element: HTMLElement,
  isOwn: (event: PointerEvent) => boolean,
  signal: AbortSignal,
): () => Point | null {
  const down = new Map<number, Finger>();
  let tapped: Point | null = null;
  let tick = 0;

  function takeLead(event: PointerEvent): void {
    const stirred = { x: event.clientX, y: event.clientY, tick };
    down.delete(event.pointerId);
    down.set(event.pointerId, { at: placeOn(element, event), stirred, isResting: false });
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !isOwn(event)) return;
    // Capture brings the release here even when it happens outside the game.
    element.setPointerCapture(event.pointerId);
    tapped = placeOn(element, event);
    takeLead(event);
  }

  function move(event: PointerEvent): void {
    const finger = down.get(event.pointerId);
    if (!finger) return;
    finger.at = placeOn(element, event);
    if (distance(finger.stirred, { x: event.clientX, y: event.clientY }) > TREMBLE) takeLead(event);
  }

  /** A hand that has only lain there does not take over. */
  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    for (const finger of down.values()) finger.isResting = tick - finger.stirred.tick > RESTING_TICKS;
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    element.ownerDocument.addEventListener(end, lift, { signal, capture: true });
  }

  return () => {
    const point = [...down.values()].findLast(({ isResting }) => !isResting)?.at ?? tapped;
    tapped = null;
    tick += 1;
    return point;
  };
}
