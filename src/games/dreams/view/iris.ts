import type { Painter } from '../../../runtime/canvas/painter.ts';
import { toTicks } from '../../../sim/game.ts';
import { clamp, FULL_CIRCLE } from '../../../sim/math.ts';
import { BODY, PASSAGE_SECONDS } from '../rules/tuning.ts';
import type { Moment } from './moment.ts';

const OPENING_SECONDS = 0.4;

/** The night closes round each player on leaving, and opens round each on arriving. */
export function drawIris(
  { context }: Painter,
  { state, view, since, placeOf }: Moment,
  sinceReady: number,
): void {
  const arrived = Math.min(since('returned'), sinceReady);
  const openness = state.passage
    ? (state.passage.ticksLeft - 2) / toTicks(PASSAGE_SECONDS)
    : arrived / OPENING_SECONDS;
  if (openness >= 1) return;

  const [width, height] = [view.right - view.left, view.bottom - view.top];
  const radius = clamp(openness, 0, 1) ** 2 * Math.hypot(width, height);
  context.save();
  for (const player of state.players) {
    const { x, y } = placeOf(player);
    context.beginPath();
    context.rect(view.left - 20, view.top - 20, width + 40, height + 40);
    context.arc(x, y - BODY.height / 2, radius, 0, FULL_CIRCLE);
    // Two holes in one path would cancel where they overlap.
    if (player !== state.players.at(-1)) context.clip('evenodd');
  }
  context.fillStyle = '#1f1440';
  context.fill('evenodd');
  context.restore();
}
