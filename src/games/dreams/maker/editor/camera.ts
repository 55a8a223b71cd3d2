import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Direction } from '../../../../runtime/input/gamepad.ts';
import { inset, type Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp, lerp } from '../../../../sim/math.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Layout } from '../../view/camera/framing.ts';
import type { Size } from '../plan/layout.ts';
import type { Cell } from '../plan/plan.ts';

/** CSS pixels to a tile. At home a whole page shows, unless its tiles would be too small for a finger. */
const ZOOM = { furthest: 12, leastAtHome: 28, nearest: 110 };
/** Tiles along a screen's shorter side, so that an upright tablet uses its height. */
const MOST_ACROSS_AT_HOME = 21;
const PAGE = { columns: 24, rows: 13 };
/** Further out than this, a frame would have too much to draw. */
const MOST_TILES_SEEN = 3600;
/** CSS pixels past the room's top and right edges, where the buttons that add a page are. */
const MARGIN = 56;
/** The share of the way that a glide goes in a tick. */
const GLIDE = 0.22;

export const WAYS: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

export const middleOf = ({ column, row }: Cell): Point => ({
  x: (column + 0.5) * TILE,
  y: (row + 0.5) * TILE,
});

/** What part of the room is being looked at. A pixel is a CSS pixel from the workshop's top left corner. */
export function createCamera(firstSize: Size) {
  let size = firstSize;
  let layout: Layout = { width: 0, height: 0, clear: { left: 0, top: 0, right: 0, bottom: 0 } };
  /** Pixels to a unit, and the point of the room that is at the workshop's corner. */
  let scale = 0;
  let corner: Point = { x: 0, y: 0 };
  let goal: Point | null = null;
  /**
   * The ways in which there is more to see, whether it is further out than at home, and the pixels that a small room
   * leaves spare past its margins.
   */
  const store = createStore(() => ({
    left: false,
    right: false,
    up: false,
    down: false,
    isFar: false,
    spareTop: 0,
    spareRight: 0,
  }));

  const unitsAt = ({ x, y }: Point): Point => ({ x: corner.x + x / scale, y: corner.y + y / scale });
  const centre = (): Point => ({
    x: (layout.clear.left + layout.clear.right) / 2,
    y: (layout.clear.top + layout.clear.bottom) / 2,
  });

  function homeScale(): number {
    const { left, top, right, bottom } = layout.clear;
    const fitting = Math.min((right - left - MARGIN) / PAGE.columns, (bottom - top - MARGIN) / PAGE.rows);
    const least = Math.max(ZOOM.leastAtHome, Math.min(layout.width, layout.height) / MOST_ACROSS_AT_HOME);
    return clamp(Math.floor(fitting), Math.floor(least), ZOOM.nearest) / TILE;
  }

  const leastScale = () =>
    Math.min(
      Math.max(ZOOM.furthest, Math.sqrt((layout.width * layout.height) / MOST_TILES_SEEN)) / TILE,
      homeScale(),
    );

  /** Where the corner may be. A room that fits is in the middle, and stands on the tray. */
  function range(): Box {
    const { clear } = layout;
    const left = -clear.left / scale;
    const right = size.columns * TILE + (MARGIN - clear.right) / scale;
    const bottom = size.rows * TILE - clear.bottom / scale;
    const middle = (left + right) / 2;
    const top = Math.min(-(clear.top + MARGIN) / scale, bottom);
    return { left: Math.min(left, middle), right: Math.max(right, middle), top, bottom };
  }

  function within({ x, y }: Point): Point {
    const { left, top, right, bottom } = range();
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  function moveTo(point: Point): void {
    if (scale === 0) return;
    corner = within(point);
    const { x, y } = goal ?? corner;
    const { left, top, right, bottom } = inset(range(), TILE / 4);
    const next = {
      left: x > left,
      right: x < right,
      up: y > top,
      down: y < bottom,
      isFar: scale < homeScale() * 0.9,
      spareTop: Math.max(Math.round(-y * scale - layout.clear.top - MARGIN), 0),
      spareRight: Math.max(Math.round(layout.clear.right - MARGIN - (size.columns * TILE - x) * scale), 0),
    };
    if (!shallow(next, store.getState())) store.setState(next);
  }

  function glideTo(point: Point): void {
    goal = within(point);
    moveTo(corner);
  }

  /** Puts a point of the room under a pixel. */
  function pin(point: Point, pixel: Point): void {
    goal = null;
    moveTo({ x: point.x - pixel.x / scale, y: point.y - pixel.y / scale });
  }

  function zoom(factor: number, pixel = centre()): void {
    const point = unitsAt(pixel);
    scale = clamp(scale * factor, leastScale(), ZOOM.nearest / TILE);
    pin(point, pixel);
  }

  /** The part of the room that no buttons cover, in units, once any glide has ended. */
  function seen(): Box {
    const from = goal ?? corner;
    const { left, top, right, bottom } = layout.clear;
    const [x, y] = [(pixels: number) => from.x + pixels / scale, (pixels: number) => from.y + pixels / scale];
    return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  }

  return {
    store,
    zoom,
    seen,
    layout: () => layout,
    scale: () => scale,
    corner: () => corner,

    /** Where the whole room is, in pixels. */
    roomBox(): Box {
      const [left, top] = [-corner.x * scale, -corner.y * scale];
      return { left, top, right: left + size.columns * TILE * scale, bottom: top + size.rows * TILE * scale };
    },

    /** At first it looks at `start`, and afterwards keeps to what it was looking at. */
    fit(next: Layout, start: Point): void {
      if (next.width === 0 || (shallow(next.clear, layout.clear) && next.width === layout.width)) return;
      const point = scale === 0 ? start : unitsAt(centre());
      const isAtFoot = scale === 0 || !store.getState().down;
      layout = next;
      scale = homeScale();
      pin(point, centre());
      if (isAtFoot && seen().bottom - seen().top > size.rows * TILE - point.y)
        moveTo({ ...corner, y: Infinity });
    },

    /** A room grows upward from its foot, so the view keeps its place above that. */
    reshape(next: Size): void {
      const grown = (next.rows - size.rows) * TILE;
      size = next;
      goal = null;
      moveTo({ x: corner.x, y: corner.y + grown });
    },

    cellAt(pixel: Point): Cell {
      const { x, y } = unitsAt(pixel);
      return { column: Math.floor(x / TILE), row: Math.floor(y / TILE) };
    },

    /** Slides the room by so many pixels. */
    slide({ x, y }: Point): void {
      goal = null;
      moveTo({ x: corner.x - x / scale, y: corner.y - y / scale });
    },

    /** Glides by most of a view. */
    step(direction: Direction): void {
      const { left, top, right, bottom } = seen();
      const { x, y } = goal ?? corner;
      const way = WAYS[direction];
      glideTo({ x: x + way.x * (right - left) * 0.6, y: y + way.y * (bottom - top) * 0.6 });
    },

    toggleFar: () =>
      zoom((store.getState().isFar ? homeScale() : Math.max(homeScale() / 2.2, leastScale())) / scale),

    /** Glides no further than it must to show a point, with so many tiles around it. */
    reveal({ x, y }: Point, tiles: number): void {
      const from = goal ?? corner;
      const whole = seen();
      const room = Math.min(tiles * TILE, (whole.right - whole.left) / 2, (whole.bottom - whole.top) / 2);
      const { left, top, right, bottom } = inset(whole, room);
      glideTo({ x: from.x + x - clamp(x, left, right), y: from.y + y - clamp(y, top, bottom) });
    },

    tick(isMotionReduced: boolean): void {
      if (!goal) return;
      const { x, y } = goal;
      const isThere = isMotionReduced || (Math.abs(x - corner.x) + Math.abs(y - corner.y)) * scale < 1;
      if (isThere) goal = null;
      moveTo(isThere ? { x, y } : { x: lerp(corner.x, x, GLIDE), y: lerp(corner.y, y, GLIDE) });
    },
  };
}
