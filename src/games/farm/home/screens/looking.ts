// Turning the camera, and laying buttons over what it sees.
import type { CSSProperties } from 'react';
import type { Size } from '../../../../runtime/canvas/painter.ts';
import type { Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { marginsOf, seenBy } from '../rules/camera.ts';
import { boxOf } from '../rules/ground.ts';
import type { Look } from '../rules/home.ts';
import { bedBox, FARMER_BOX, HOUSE_BOX, WORLD } from '../rules/layout.ts';
import type { Visit } from '../visit.ts';

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** Moves the camera by this many of the world's units, as far as the world goes. */
export function pan({ store }: Visit, size: Size, by: Point): void {
  const from = middleOf(seenBy(size, store.getState().centre));
  const centre = middleOf(seenBy(size, { x: from.x + by.x, y: from.y + by.y }));
  if (centre.x !== from.x || centre.y !== from.y) store.setState({ centre });
}

/** Moves it no further than it must to bring a box clear of the controls. */
export function bringIntoView(visit: Visit, size: Size, box: Box): void {
  const seen = seenBy(size, visit.store.getState().centre);
  const { side, top, bottom } = marginsOf(size);
  pan(visit, size, {
    x: clamp(0, box.right - seen.right + side, box.left - seen.left - side),
    y: clamp(0, box.bottom - seen.bottom + bottom, box.top - seen.top - top),
  });
}

export function showHeld(visit: Visit, size: Size): void {
  const { held } = visit.store.getState();
  if (held)
    bringIntoView(
      visit,
      size,
      held.type === 'flower' ? bedBox(held.bed ?? 0) : boxOf(held.decoration, held.spot),
    );
}

export function showWearer(visit: Visit, size: Size, part: keyof Look | undefined): void {
  // With room under her for the open basket.
  bringIntoView(
    visit,
    size,
    part === 'paint' ? HOUSE_BOX : { ...FARMER_BOX, bottom: FARMER_BOX.bottom + 140 },
  );
}

/** Where in the world a pointer is, from the element that covers all of it. */
export function pointIn(world: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top, width } = world.getBoundingClientRect();
  return { x: ((clientX - left) * WORLD.width) / width, y: ((clientY - top) * WORLD.width) / width };
}

export function styleOver({ left, top, right, bottom }: Box): CSSProperties {
  return {
    left: `${(100 * left) / WORLD.width}%`,
    top: `${(100 * top) / WORLD.height}%`,
    width: `${(100 * (right - left)) / WORLD.width}%`,
    height: `${(100 * (bottom - top)) / WORLD.height}%`,
  };
}
