import { distance, overlaps } from '../../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { leastBy } from '../../../../sim/lists.ts';
import { approach } from '../../../../sim/math.ts';
import { happened } from '../events.ts';
import { cloudBox, popCloud } from '../player/clouds.ts';
import { isBlocked, sectionAt } from '../player/collision.ts';
import type { Cloud, Level, Nightmare } from '../state.ts';
import { CLOUD, TILE } from '../tuning.ts';
import { hasLasted, roam, sideOf, slide, type Behaviour } from './moves.ts';
import { nightmareBox, switchTo } from './nightmares.ts';

export const GOBBLER = {
  driftSpeed: 40,
  leash: 1.5 * TILE,
  smell: 7 * TILE,
  gapeSeconds: 0.7,
  swimSpeed: 190,
  /** From the middle of a cloud to where it bites. One who stands there is safe from it, and can hit it. */
  bite: CLOUD.width / 2 + 16,
  /** Full, it hangs where it ate. */
  fullSeconds: 1.8,
};

/** The nearest loose cloud that it can smell. One on a hook is safe, so it never undoes a puzzle. */
function mealFor(level: Level, gobbler: Nightmare): Cloud | undefined {
  const meals = level.clouds.filter(
    (cloud) =>
      !cloud.isHooked &&
      distance(cloud, gobbler) < GOBBLER.smell &&
      sectionAt(level, cloud) === gobbler.section,
  );
  return leastBy(meals, (meal) => distance(meal, gobbler));
}

function riseTo(level: Level, gobbler: Nightmare, goal: number, speed: number): void {
  const y = approach(gobbler.y, goal, speed * TICK_SECONDS);
  if (!isBlocked(level, nightmareBox({ ...gobbler, y }))) gobbler.y = y;
}

/** Each way by itself, so that it slips along a wall. */
function swimTo(level: Level, gobbler: Nightmare, place: Point): void {
  const speed = Math.min(GOBBLER.swimSpeed / (distance(gobbler, place) || 1), 1 / TICK_SECONDS);
  slide(level, gobbler, (place.x - gobbler.x) * speed);
  riseTo(level, gobbler, place.y, Math.abs(place.y - gobbler.y) * speed);
}

/** A Cloud Gobbler gapes at a cloud, swims to it and eats it. So a cloud is also the bait that brings it near. */
export const graze: Behaviour = ({ level }, gobbler, inReach, events) => {
  if (gobbler.mode === 'resting') {
    if (hasLasted(gobbler, GOBBLER.fullSeconds)) switchTo(gobbler, 'roaming');
    return;
  }

  const meal = inReach.length > 0 ? mealFor(level, gobbler) : undefined;
  if (!meal) {
    if (gobbler.mode !== 'roaming') switchTo(gobbler, 'roaming');
    roam(level, gobbler, GOBBLER.driftSpeed, GOBBLER.leash);
    riseTo(level, gobbler, gobbler.home.y, GOBBLER.driftSpeed);
    return;
  }

  gobbler.facing = sideOf(meal, gobbler);
  if (gobbler.mode === 'roaming') {
    switchTo(gobbler, 'windingUp');
    happened(events, 'gobblerGaped', gobbler);
  } else if (gobbler.mode === 'windingUp') {
    if (hasLasted(gobbler, GOBBLER.gapeSeconds)) switchTo(gobbler, 'attacking');
  } else if (overlaps(nightmareBox(gobbler), cloudBox(meal))) {
    popCloud(level, meal, events);
    switchTo(gobbler, 'resting');
    happened(events, 'cloudEaten', gobbler);
  } else swimTo(level, gobbler, { x: meal.x - gobbler.facing * GOBBLER.bite, y: meal.y });
};
