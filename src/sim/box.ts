import type { Point } from './game.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A box that stands on a point. */
export function boxOn({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height, right: x + width / 2, bottom: y };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return boxOn({ x, y: y + height / 2 }, width, height);
}

/** Boxes that only touch do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Below 0, the box grows. */
export function inset({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
}

/** The smallest box that holds both. */
export function joined(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}
