import { placeOn } from '../../../../../runtime/input/pointer.ts';
import type { Point } from '../../../../../sim/game.ts';
import type { Bench } from '../bench.ts';
import type { Tool } from '../piece.ts';
import { createFingers } from './fingers.ts';

/** By mouse button. The first uses the tool that is chosen. */
const BUTTON_TOOLS: Partial<Record<number, Tool>> = { 1: 'hand', 2: 'rubber' };
/** Pixels to a line, for a wheel that counts in lines. */
const LINE = 32;

/** Works the bench with fingers, a mouse and a wheel on the canvas. The returned function is called once a tick. */
export function watchPointers(canvas: HTMLElement, bench: Bench, signal: AbortSignal): () => void {
  const { camera, marks } = bench;
  const fingers = createFingers(bench);

  /** By shares, because a host may have scaled the game. */
  function pixelOf(event: MouseEvent): Point {
    const { x, y } = placeOn(canvas, event);
    return { x: x * camera.layout().width, y: y * camera.layout().height };
  }

  function land(event: PointerEvent): void {
    if (canvas.closest('[data-deaf]')) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.land(event.pointerId, pixelOf(event), event.timeStamp, BUTTON_TOOLS[event.button]);
  }

  function move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    marks.hover = event.pointerType === 'mouse' ? camera.cellAt(pixel) : null;
    fingers.move(event.pointerId, pixel);
  }

  /** A trackpad's pinch comes as a wheel with Ctrl. A room with nothing above or below slides sideways. */
  function turn(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === 0 ? 1 : LINE;
    const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
    const { up, down } = camera.store.getState();
    if (event.ctrlKey || event.metaKey)
      camera.zoom(Math.exp(Math.sign(y) * Math.min(Math.abs(y), 25) * 0.01), pixelOf(event));
    else camera.slide(event.shiftKey || !(up || down) ? { x: x + y, y: 0 } : { x, y });
  }

  const options = { signal };
  canvas.addEventListener('pointerdown', land, options);
  canvas.addEventListener('pointermove', move, options);
  // A mouse button that is held for long is still meant.
  canvas.addEventListener(
    'pointerup',
    (event) => fingers.lift(event.pointerId, event.pointerType === 'mouse' ? 0 : event.timeStamp),
    options,
  );
  for (const type of ['pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(type, (event) => fingers.lift(event.pointerId), options);
  canvas.addEventListener('pointerleave', () => (marks.hover = null), options);
  // Or the browser's click would fall on whatever the tap had opened.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), options);
  canvas.addEventListener('wheel', turn, { signal, passive: false });
  return () => fingers.tick();
}
