import { dial, GOLD, ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { nth } from '../../../../sim/lists.ts';
import { FULL_CIRCLE } from '../../../../sim/math.ts';
import { fairArt, THINGS } from '../../art/things/index.ts';
import { seatFor } from '../../rules/fair/ball.ts';
import type { Ball, Bell, SeeSaw } from '../../rules/fair/state.ts';
import { BELL, SEE_SAW } from '../../rules/fair/tuning.ts';
import { TILE } from '../../rules/tuning.ts';
import { isNear, type Moment } from '../moment.ts';
import { boing, sway } from '../things/motion.ts';
import { drawBadge } from './badge.ts';

/** From the top of the plank down to its axle. */
const AXLE = 7;
const FACE_HEIGHT = 68;
const PIP_RADIUS = 58;
/** In radians. */
const PIP_SPACING = 0.38;

/** The bells, see-saws, hoops and balls of a room for two. They go behind characters. */
export function drawFair(painter: Painter, moment: Moment): void {
  const { bells, seeSaws, balls } = moment.state.level.fair;
  const shows = (thing: Point) => isNear(moment, boxAround(thing, 0), 4 * TILE);
  for (const seeSaw of seeSaws) if (shows(seeSaw)) drawSeeSaw(painter, seeSaw);
  for (const bell of bells) if (shows(bell)) drawBell(painter, moment, bell);
  for (const ball of balls) {
    ball.hoops.forEach((hoop, hit) => {
      if (shows(hoop) && ball.hoops.indexOf(hoop) === hit) drawHoop(painter, moment, ball, hoop, hit);
    });
    if (shows(ball.bell)) drawScore(painter, ball);
    if (shows(ball)) drawBall(painter, moment, ball);
  }
}

/** What moves of the section that a ghost is playing. */
export function drawGhostFair(painter: Painter, moment: Moment): void {
  const { fair, checkpoint } = moment.state.level;
  const isHere = ({ section }: { section: number }) => section === checkpoint;
  for (const seeSaw of fair.seeSaws.filter(isHere)) drawSeeSaw(painter, seeSaw);
  for (const bell of fair.bells.filter(isHere)) if (bell.ringing > 0) drawBell(painter, moment, bell);
  for (const ball of fair.balls.filter(isHere)) drawBall(painter, moment, ball);
}

function drawSeeSaw(painter: Painter, { x, y, tilt }: SeeSaw): void {
  const { pivot, plank } = fairArt();
  const angle = Math.atan2(tilt * SEE_SAW.swing, SEE_SAW.length / 2);
  painter.sprite(pivot, x, y + 2, { pivot: 1 });
  painter.sprite(plank, x + Math.sin(angle) * AXLE, y - SEE_SAW.height, { angle });
}

function drawBell(painter: Painter, moment: Moment, bell: Bell): void {
  const { context } = painter;
  const { ringing, hasPealed, x } = bell;
  const y = bell.y + sway(moment, 2.8, x) * 2;
  const isAwake = hasPealed || ringing > 0;
  const jolt = boing(moment, moment.since('bellRang', bell));
  const flap = 0.25 + sway(moment, isAwake ? 0.4 : 1.1, x) * 0.35;
  painter.sprite(THINGS.halo, x, y, { size: isAwake ? 2 : 1.3 });
  for (const side of [-1, 1])
    painter.sprite(THINGS.wing, x + side * 30, y, {
      size: 0.75,
      scaleX: side,
      scaleY: 1,
      angle: side * flap,
    });
  painter.sprite(isAwake ? fairArt().bellRung : fairArt().bell, x, y, {
    angle: jolt * 0.7,
    scaleX: 1 + jolt * 0.15,
  });
  if (hasPealed || ringing === 0) return;

  // How long the other has left.
  dial(context, x, y, 50, ringing / toTicks(BELL.seconds));
  ink(context, PLUM, 10);
  ink(context, GOLD, 5);
}

/** It wears the face of the one whose hoop it is, who bobs when the ball is hers. */
function drawHoop(painter: Painter, moment: Moment, ball: Ball, hoop: Point, hit: number): void {
  const { x, y } = hoop;
  const isDue = ball.hoops[ball.hits] === hoop;
  const jolt = boing(moment, Math.min(moment.since('ballCaught', hoop), moment.since('ballBatted', hoop)));
  if (isDue) painter.sprite(THINGS.halo, x, y, { size: 1.6 });
  painter.sprite(fairArt().hoop, x, y, { scaleX: 1 + jolt * 0.2 });
  if (ball.hoops.lastIndexOf(hoop) < ball.hits) return;
  const bob = isDue ? Math.abs(sway(moment, 1.2)) * 7 : 0;
  drawBadge(painter, { x, y: y - FACE_HEIGHT - bob }, seatFor(hit));
}

/** A bead under the bell for each hit, which lights as it is made. */
function drawScore({ context }: Painter, { bell, hoops, hits }: Ball): void {
  const angleOf = (hit: number) => FULL_CIRCLE / 4 - (hit - (hoops.length - 1) / 2) * PIP_SPACING;
  context.beginPath();
  context.arc(bell.x, bell.y, PIP_RADIUS, angleOf(hoops.length - 1), angleOf(0));
  ink(context, PLUM, 25);
  hoops.forEach((_, hit) => {
    dial(
      context,
      bell.x + Math.cos(angleOf(hit)) * PIP_RADIUS,
      bell.y + Math.sin(angleOf(hit)) * PIP_RADIUS,
      7.5,
    );
    context.fillStyle = hit < hits ? GOLD : '#5c4890';
    context.fill();
    ink(context, hit < hits ? '#fff3b8' : '#b99cff', 2);
  });
}

function drawBall(painter: Painter, moment: Moment, ball: Ball): void {
  const isHome = ball.hits === ball.hoops.length;
  if (isHome && ball.flight === null) return;
  const { x, y } = moment.placeOf(ball);
  const angle = ball.flight === null || moment.isMotionReduced ? sway(moment, 2) * 0.15 : x / TILE;
  painter.sprite(isHome ? THINGS.ball : nth(fairArt().balls, seatFor(ball.hits)), x, y, { angle });
}
