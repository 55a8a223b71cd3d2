import type { Point } from '../../sim/game.ts';

/**
 * Follows fingers and the pressed mouse on `element`. The returned function gives the newest one that is
 * still down, as fractions of the element's width and height.
 */
export function watchPointer(element: HTMLElement, signal: AbortSignal): () => Point | null {
  const down = new Map<number, Point>();
  let tapped: Point | null = null;

  function locate(event: PointerEvent): Point {
    const box = element.getBoundingClientRect();
    return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    // Capture brings the release here even when it happens outside the game.
    element.setPointerCapture(event.pointerId);
    tapped = locate(event);
    down.set(event.pointerId, tapped);
  }

  function move(event: PointerEvent): void {
    if (down.has(event.pointerId)) down.set(event.pointerId, locate(event));
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(end, (event) => down.delete(event.pointerId), { signal });
  }

  return () => {
    const point = down.size > 0 ? ([...down.values()].at(-1) ?? null) : tapped;
    tapped = null;
    return point;
  };
}
