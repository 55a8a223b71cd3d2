import { dial, GOLD, ink, line, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { burst, spread, type Particle } from '../../../../runtime/canvas/particles.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { nth, times } from '../../../../sim/lists.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../../sim/math.ts';
import { EFFECTS } from '../../art/index.ts';
import { clockworkArt } from '../../art/things/index.ts';
import { ticksPerStroke } from '../../rules/clocks/striking.ts';
import { GREAT_BELL } from '../../rules/clocks/tuning.ts';
import { leadersOf, middleOf } from '../../rules/together/partners.ts';
import type { Moment } from '../moment.ts';
import { boing, sway } from '../things/motion.ts';

/** As shares of the view. In the clock's own look, this is the middle of its face. */
const SUN = { x: 0.62, y: 0.42 };
const SUNRISE = { from: 0.3, until: 2.4 };
/** The sky warms a little at each stroke, up to this many. */
const STROKES_TO_DAWN = 6;
const WATCH = { radius: 25, behind: 86, above: 118 };

/** In front of the backdrop: the sky warms as the clock strikes, and the sun comes up for the great bell. */
export function drawDawn(painter: Painter, moment: Moment): void {
  const { view, state, levelTicks, isMotionReduced } = moment;
  const { rung, dawnAt, striking } = state.level.clockwork;
  if (rung.length === 0 && !striking) return;
  const risen = rung.length > 0 ? ease((levelTicks - dawnAt) * TICK_SECONDS, SUNRISE.from, SUNRISE.until) : 0;
  const warmth = striking ? Math.min(striking.strokes / STROKES_TO_DAWN, 1) : 1;
  const { context } = painter;
  const [width, height] = [view.right - view.left, view.bottom - view.top];
  const sky = context.createLinearGradient(0, view.top, 0, view.bottom);
  ['#6cc4ff', '#ffb8a8', '#ffdc78'].forEach((colour, index) => sky.addColorStop(index / 2, colour));
  context.globalAlpha = 0.3 * warmth + 0.42 * risen;
  context.fillStyle = sky;
  context.fillRect(view.left, view.top, width, height);
  context.globalAlpha = 1;
  if (risen === 0) return;

  const { sunrise, sunbeams } = clockworkArt();
  const x = view.left + SUN.x * width;
  const y = view.top + SUN.y * height + (isMotionReduced ? 0 : (1 - risen) * 150);
  const angle = isMotionReduced ? 0 : moment.time * 0.12;
  painter.sprite(sunbeams, x, y, { scaleX: 3.6 * risen, angle, alpha: risen });
  painter.sprite(sunrise, x, y, {
    scaleX: isMotionReduced ? 1 : lerp(0.5, 1, risen),
    angle: sway(moment, 3) * 0.08,
    alpha: risen * 2,
  });
}

/** While the clock strikes, the cuckoo flies after the players with a watch that counts down to the next stroke. */
export function drawCuckoo(painter: Painter, moment: Moment): void {
  const { state } = moment;
  const { striking } = state.level.clockwork;
  if (!striking) return;
  const { context } = painter;
  const { cuckoo, cuckooCalling } = clockworkArt();
  const { radius } = WATCH;
  const called = Math.min(moment.since('cuckooCalled'), moment.since('cuckooWoke'));
  const perch = perchOf(moment);
  const { x } = perch;
  const y = perch.y + sway(moment, 1.4) * 4;
  const share = striking.ticks / ticksPerStroke(state);
  const isDue = (ticksPerStroke(state) - striking.ticks) * TICK_SECONDS <= GREAT_BELL.callSeconds[0];
  const angle = (share - 0.25) * FULL_CIRCLE;

  context.globalAlpha = ease(moment.since('cuckooWoke'), 0, 0.3);
  dial(context, x, y, radius);
  context.fillStyle = '#fff6e6';
  context.fill();
  ink(context, PLUM, 11);
  ink(context, GOLD, 5);
  dial(context, x, y, radius - 6, share);
  context.lineTo(x, y);
  context.fillStyle = isDue ? '#ff7f9e' : '#8fd4ee';
  context.fill();
  line(context, { x, y }, { x: x + Math.cos(angle) * (radius - 7), y: y + Math.sin(angle) * (radius - 7) });
  ink(context, PLUM, 4);
  painter.sprite(called < 0.3 ? cuckooCalling : cuckoo, x, y - radius - 19, {
    scaleX: 1 + boing(moment, called) * 0.45,
  });
  context.globalAlpha = 1;
}

/** Over their shoulder, where it hides nothing that is ahead. */
function perchOf({ state, placeOf, view }: Moment): Point {
  const { x, y } = middleOf(leadersOf(state).map(placeOf));
  return { x: x - WATCH.behind, y: Math.max(y - WATCH.above, view.top + 130) };
}

/** A fountain from the bell, and then stars that go on falling while the sun comes up. */
export function dawnConfetti(at: Point): Particle[] {
  const { spark, star, feather, ring } = EFFECTS;
  const rings = times(4, (index): Particle => ({
    picture: ring,
    ...at,
    delay: index * 0.6,
    life: 0.7,
    scale: [1, 6],
  }));
  const shower = times(70, (index): Particle => ({
    picture: nth([star, spark, feather], index),
    x: at.x + index * 14 + spread(420),
    y: at.y - 280 + spread(90),
    speedX: spread(40),
    speedY: 130 + spread(50),
    spin: spread(3),
    delay: 0.8 + index * 0.05,
    life: 2.8,
    scale: [0.6, 0.4],
  }));
  return [...rings, ...burst(at, [spark, star], 26, 620), ...shower];
}
