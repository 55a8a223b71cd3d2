import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { ease, lerp } from '../../../../../sim/math.ts';
import type { Field } from '../../../rules/field.ts';
import type { Moment } from '../../../view/moment.ts';
import { WEATHER } from './art/index.ts';
import { BANDS, strengthOf, WARNING_SECONDS, type Eddy, type Gust } from './wind.ts';

/** Streaks keep below the meter, and above the ground. */
const STREAKS = { top: 0.2, bottom: 1.02, apart: 0.17, length: 260 };
/** They fly faster than what they carry. */
const STREAK_PACE = 3.4;

function heightsOf({ band }: Gust): [number, number] {
  return [Math.max(BANDS[band].top, STREAKS.top), Math.min(BANDS[band].bottom, STREAKS.bottom)];
}

/** Rainbow streaks race across the heights that a gust blows between. */
export function drawGust(painter: Painter, moment: Moment, gust: Gust, seconds: number): void {
  const alpha = strengthOf(gust, seconds) * 0.85;
  if (alpha === 0) return;
  const { width, rimY, margin } = moment.state.field;
  const [top, bottom] = heightsOf(gust);
  const way = Math.sign(gust.push);
  const lap = width + 2 * margin.side + STREAKS.length;
  const flown = moment.isMotionReduced ? 0.2 : (seconds - gust.at) * Math.abs(gust.push) * STREAK_PACE;
  const count = Math.round((bottom - top) / STREAKS.apart) + 2;
  for (let streak = 0; streak < count; streak++) {
    const along = (flown * (streak % 2 ? 1 : 0.85) + streak * 0.382) % 1;
    const x = width / 2 + way * (along - 0.5) * lap;
    const y = rimY * lerp(top, bottom, streak / (count - 1)) + Math.sin(along * 9 + streak) * 10;
    painter.sprite(WEATHER.gust, x, y, { size: streak % 2 ? 0.9 : 0.65, scaleX: way, scaleY: 1, alpha });
  }
}

/** Arrows light up one by one, to show which way a gust is about to blow. */
export function drawWarning(painter: Painter, { width, rimY }: Field, gust: Gust, seconds: number): void {
  const [top, bottom] = heightsOf(gust);
  const way = Math.sign(gust.push);
  for (let arrow = 0; arrow < 3; arrow++) {
    const from = gust.at - WARNING_SECONDS + 0.2 + arrow * 0.3;
    const alpha = ease(seconds, from, from + 0.15) * ease(seconds, gust.at + 0.5, gust.at + 0.1);
    const x = width / 2 - way * (width / 2 - 140 - arrow * 36);
    painter.sprite(WEATHER.chevron, x, (rimY * (top + bottom)) / 2, { scaleX: way, scaleY: 1, alpha });
  }
}

/** A cloud leans in from the side, fills its cheeks, and blows. */
export function drawBlower(painter: Painter, moment: Moment, gust: Gust, seconds: number): void {
  const { width, rimY } = moment.state.field;
  const comes = gust.at - WARNING_SECONDS;
  const presence =
    ease(seconds, comes - 0.3, comes + 0.1) * ease(seconds, gust.until + 0.2, gust.until - 0.3);
  if (presence === 0) return;
  const [top, bottom] = heightsOf(gust);
  const way = Math.sign(gust.push);
  const breath = ease(seconds, comes, gust.at) * ease(seconds, gust.at + 0.35, gust.at);
  const quiver = moment.isMotionReduced ? 0 : Math.sin(moment.time * 16) * 0.02 * strengthOf(gust, seconds);
  const size = 0.85 + breath * 0.3;
  painter.sprite(
    seconds < gust.at ? WEATHER.puffIn : WEATHER.puffOut,
    width / 2 - way * (width / 2 - lerp(-50, 56, presence)),
    (rimY * (top + bottom)) / 2,
    { scaleX: way * (size + quiver), scaleY: size - quiver, angle: -way * breath * 0.2, alpha: presence },
  );
}

export function drawEddy(painter: Painter, moment: Moment, eddy: Eddy, seconds: number): void {
  const { x, y, turn, radius } = eddy;
  const strength = strengthOf(eddy, seconds);
  if (strength === 0) return;
  const time = moment.isMotionReduced ? 0 : moment.time;
  if (eddy.kind === 'whirl') {
    const pose = { size: radius / 84, scaleX: turn * strength, scaleY: strength, alpha: 0.85 };
    return painter.sprite(WEATHER.whirl, x, y, { ...pose, angle: turn * time * 3.4 });
  }
  const column = x + (turn * radius) / 2;
  const top = moment.state.field.rimY * 0.3;
  for (let streak = 0; streak < 3; streak++) {
    const along = (time * 0.9 + (streak + 0.5) / 3) % 1;
    const alpha = strength * Math.min(Math.sin(along * Math.PI) * 1.6, 0.85);
    const pose = { size: 0.65, angle: -Math.PI / 2, alpha };
    painter.sprite(WEATHER.gust, column + (streak - 1) * 30, lerp(y - 30, top, along), pose);
  }
  // It lies on its back under the treats, and blows them up again.
  const pose = { size: 0.7, scaleX: turn * strength, scaleY: strength, angle: -turn * 1.25 };
  painter.sprite(WEATHER.puffOut, x, y + 46 + Math.sin(time * 8) * 2, pose);
}
