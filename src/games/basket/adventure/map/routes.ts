import type { FieldShape } from '../../../../sim/field.ts';
import { nth, times } from '../../../../sim/lists.ts';
import { clamp } from '../../../../sim/math.ts';

/** Hundredths of a page's width and height. A page is stretched to the screen, and what stands on it is not. */
export type Spot = readonly [x: number, y: number];

/** The road across one page, and where things have their feet. The pictures of the ground are drawn to suit. */
export interface Route {
  /** From the left edge to the right. */
  road: readonly [Spot, ...Spot[]];
  /** Which of the road's points are stops. */
  stops: readonly [number, ...number[]];
  landmark: Spot;
  host: Spot;
  guests: readonly [Spot, ...Spot[]];
  flier: Spot;
}

// oxfmt-ignore
const ROUTES: Record<FieldShape, readonly [Route, Route]> = {
  wide: [
    {
      road: [[0, 70], [9, 72], [22, 77], [32, 56], [45, 77], [63, 76], [76, 55], [88, 68], [100, 70]],
      stops: [2, 3, 4, 5, 6],
      landmark: [47, 54], host: [86, 55], guests: [[17, 56], [32, 86], [77, 84]], flier: [24, 27],
    },
    {
      road: [[0, 70], [9, 68], [20, 55], [30, 77], [46, 57], [62, 57], [74, 77], [87, 76], [100, 70]],
      stops: [2, 3, 4, 5, 6],
      landmark: [77, 48], host: [83, 70], guests: [[33, 53], [43, 85], [62, 85]], flier: [27, 25],
    },
  ],
  tall: [
    {
      road: [[0, 84], [32, 86], [72, 82], [55, 68], [22, 60], [56, 49], [82, 56], [100, 56]],
      stops: [1, 2, 3, 4, 5],
      landmark: [26, 45], host: [80, 48], guests: [[13, 76], [86, 72], [54, 95]], flier: [66, 27],
    },
    {
      road: [[0, 56], [29, 50], [76, 50], [55, 64], [22, 73], [54, 86], [80, 87], [100, 84]],
      stops: [1, 2, 3, 4, 5],
      landmark: [53, 43], host: [77, 81], guests: [[14, 91], [87, 66], [10, 44]], flier: [20, 27],
    },
  ],
};

/** Pages take turns, so that the road leaves each where it enters the next. */
export const routeOf = (shape: FieldShape, page: number): Route => nth(ROUTES[shape], page);

const STEPS = 12;

/** A smooth line through a road's points, from one of them to another. */
export function traceOf({ road }: Route, from = 0, to = road.length - 1): Spot[] {
  const pointAt = (index: number) => nth(road, clamp(index, 0, road.length - 1));
  return times((to - from) * STEPS + 1, (step) => {
    const leg = from + Math.floor(step / STEPS);
    const t = (step % STEPS) / STEPS;
    // A Catmull-Rom spline.
    const along = (axis: 0 | 1) => {
      const [a = 0, b = 0, c = 0, d = 0] = times(4, (index) => pointAt(leg + index - 1)[axis]);
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

export const styleAt = ([x, y]: Spot) => ({ left: `${x}%`, top: `${y}%` });
