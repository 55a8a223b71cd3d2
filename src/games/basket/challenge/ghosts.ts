import type { Painter } from '../../../runtime/canvas/painter.ts';
import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { ease } from '../../../sim/math.ts';
import type { BasketState } from '../rules/state.ts';
import { TOP_SPEED, TREAT_REACH } from '../rules/tuning.ts';
import type { Layer } from '../view/layers.ts';
import type { Moment } from '../view/moment.ts';
import glad from './art/ghost-glad.svg';
import calm from './art/ghost.svg';
import { lastStepOf, placeAt, type Path } from './path.ts';
import { TICKS_PER_STEP } from './trace.ts';

export const GHOST_PICTURES = { calm, glad };

const OPACITY = 0.7;
/** It floats this far above a basket, so that its face shows over one that is in the same place. */
const HOVER = 64;
const LEAVING = { seconds: 1.6, rise: 190 };
const GLAD_SECONDS = 0.25;
/** Its lean is its speed over this many steps each way, which rounds the corners of its path. */
const SWAY_STEPS = 2;
const STEPS_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_STEP;

/** The sender's basket. It touches nothing, and floats away where its path ends. */
export function createGhost(state: BasketState, path: Path): Layer {
  const { director, field } = state;
  let leftAt = Infinity;
  let gladAt = -Infinity;

  function update(_: unknown, now: number): void {
    const step = director.tick / TICKS_PER_STEP;
    if (step > lastStepOf(path) || state.picnicTicks !== null) leftAt = Math.min(leftAt, now);
    const here = placeAt(path, step);
    const isFed = state.things.some(
      ({ kind, x, y }) =>
        kind === 'treat' && Math.abs(y + HOVER - field.rimY) < 15 && Math.abs(x - here) <= TREAT_REACH,
    );
    if (isFed) gladAt = now;
  }

  function behind(painter: Painter, { time, lag, isMotionReduced }: Moment): void {
    const gone = ease(time - leftAt, 0, LEAVING.seconds);
    if (gone === 1) return;
    const step = director.tick / TICKS_PER_STEP - (state.picnicTicks === null ? lag * STEPS_PER_SECOND : 0);
    const way = placeAt(path, step + SWAY_STEPS) - placeAt(path, step - SWAY_STEPS);
    const lean = (way * STEPS_PER_SECOND) / (2 * SWAY_STEPS * TOP_SPEED);
    const lift = isMotionReduced ? 0 : Math.sin(time * 2.6) * 5 + gone * LEAVING.rise;
    const isGlad = gone > 0 || time - gladAt < GLAD_SECONDS;
    painter.sprite(isGlad ? glad : calm, placeAt(path, step), field.rimY - HOVER - lift, {
      angle: lean * 0.2,
      alpha: OPACITY * (1 - gone),
    });
  }

  return { update, behind };
}
