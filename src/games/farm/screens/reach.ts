import type { Box } from '../../../sim/box.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { FLOWER_ART } from '../art/flowers/index.ts';
import { PLOTS } from '../rules/tuning.ts';
import { bubbleOf, perchOf, type Growth } from '../view/plant.ts';

// Where a touch means a plot. Every box is in field units, from the plot's own place.

const around = ({ x, y }: Point, radius: number): Box => ({
  left: x - radius,
  top: y - radius,
  right: x + radius,
  bottom: y + radius,
});

/** The bed and the air above it. Upright, the inner plots stop short of what stands behind them. */
export function reachOf(shape: FieldShape, plot: number): Box {
  const isOuter = plot === 0 || plot === PLOTS - 1;
  const upright = isOuter ? -157 : -101;
  return { left: -80, top: shape === 'wide' ? -180 : upright, right: 80, bottom: 36 };
}

export function headReach({ kind }: Growth, isThirsty: boolean): Box {
  return around(FLOWER_ART[kind].neck[isThirsty ? 'thirsty' : 'watered'], 42);
}

export function bubbleReach(plant: Growth): Box {
  const { x, y } = bubbleOf(plant);
  return around({ x, y: y - 33 }, 30);
}

export function visitorReach(plant: Growth): Box {
  return around(perchOf(plant), 34);
}

/** The style that lays an element over `box`, inside a parent that lies over `parent`. */
export function styleOver(box: Box, parent: Box) {
  const across = (length: number) => `${(100 * length) / (parent.right - parent.left)}%`;
  const down = (length: number) => `${(100 * length) / (parent.bottom - parent.top)}%`;
  return {
    left: across(box.left - parent.left),
    top: down(box.top - parent.top),
    width: across(box.right - box.left),
    height: down(box.bottom - box.top),
  };
}
