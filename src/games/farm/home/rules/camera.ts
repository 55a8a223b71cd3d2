import type { Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { BEDS } from './home.ts';
import { bedBox, HOUSE, WORLD } from './layout.ts';

/** In CSS pixels. */
interface Screen {
  width: number;
  height: number;
}

/** Keeps a bed 48 pixels wide. A smaller screen pans. */
const LEAST_SCALE = 0.55;

/** What the camera looks at first. A narrow screen has the house and the first two rows of beds. */
export const FIRST_LOOK: Point = { x: 725, y: 725 };

/** CSS pixels to a unit. The world always fills the screen. */
export function scaleFor({ width, height }: Screen): number {
  return Math.max(width / WORLD.width, height / WORLD.height, LEAST_SCALE);
}

/** The part of the world that a screen shows, with its middle as near to `centre` as the world's edges allow. */
export function seenBy(screen: Screen, centre: Point): Box {
  const scale = scaleFor(screen);
  const [width, height] = [screen.width / scale, screen.height / scale];
  const left = clamp(centre.x - width / 2, 0, WORLD.width - width);
  const top = clamp(centre.y - height / 2, 0, WORLD.height - height);
  return { left, top, right: left + width, bottom: top + height };
}

/** In the world's units, what the controls take from each edge of a screen. They grow with it, from a least size. */
export function marginsOf(screen: Screen) {
  const scale = scaleFor(screen);
  const dock = Math.max(72, Math.min(screen.width / 12.5, screen.height / 7));
  return { side: 56 / scale, top: 40 / scale, bottom: dock / scale };
}

/** A screen that is wide enough for every bed has the house in its middle. A short one keeps them above the buttons. */
export function firstLookOf(screen: Screen): Point {
  const isWide = seenBy(screen, HOUSE).left < bedBox(0).left;
  const covered = bedBox(BEDS - 1).bottom + marginsOf(screen).bottom - seenBy(screen, FIRST_LOOK).bottom;
  return { x: isWide ? HOUSE.x : FIRST_LOOK.x, y: FIRST_LOOK.y + Math.max(covered, 0) };
}
