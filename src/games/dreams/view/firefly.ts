import type { Painter } from '../../../runtime/canvas/painter.ts';
import { SEAT_MARKS } from '../../../shell/seats/marks.ts';
import { distance } from '../../../sim/box.ts';
import { toTicks, type Point } from '../../../sim/game.ts';
import { nth } from '../../../sim/lists.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../sim/math.ts';
import { FIREFLY } from '../art/firefly/index.ts';
import { leanOf } from '../rules/firefly/cue.ts';
import type { Firefly } from '../rules/state.ts';
import { BODY, TILE } from '../rules/tuning.ts';
import type { SheepMoment } from './moment.ts';
import { puppet } from './puppet.ts';
import { boing, sway } from './things/motion.ts';

const MOTES = 5;
/** In its parts' units. */
const LANTERN = { x: -21, y: 15 };
const SHOULDER = { x: -6, y: -3 };
const CUES = { left: FIREFLY.cueRun, right: FIREFLY.cueRun, jump: FIREFLY.cueJump, swing: FIREFLY.cueSwing };
const CUE_HEIGHT = 50;
const CUE_SPACING = 66;
/** By the screen: a phone shows the room small, so a cue is drawn bigger there. */
const CUE_SIZES = { large: 0.62, small: 0.85 };
const SMALL_SCREEN = 1.4;
/** Where there are two fireflies, each carries its player's mark under it. */
const MARK_DROP = 22;
const LOOP = { radius: 26, seconds: 0.45 };

export function drawFirefly(painter: Painter, moment: SheepMoment, firefly: Firefly): void {
  const { player } = moment;
  const rest = moment.placeOf(firefly);
  const place = hovering(moment, firefly, rest);
  const feet = moment.placeOf(player);
  if (firefly.helping?.ticks) drawMotes(painter, moment, place, firefly.helping.at);
  else if (!firefly.helping) drawMotes(painter, moment, { x: feet.x, y: feet.y - BODY.height / 2 }, place);

  painter.sprite(FIREFLY.glow, place.x + (LANTERN.x / 2) * firefly.facing, place.y + LANTERN.y / 2, {
    scaleX: (firefly.helping ? 1.4 : 1) + sway(moment, 1.6) * 0.12,
    isUnsmoothed: true,
  });
  puppet(painter, place, firefly.facing, () => drawFigure(painter, moment, firefly));
  const isOneOfTwo = moment.state.players.some((other) => other !== player && other.firefly);
  if (isOneOfTwo) painter.sprite(nth(SEAT_MARKS, player.seat), place.x, place.y + MARK_DROP, { size: 0.5 });
  if (!firefly.helping) drawCue(painter, moment, firefly, rest);
}

/** It bobs, and it loops the loop when it calls and while it works. */
function hovering(moment: SheepMoment, { helping, facing }: Firefly, { x, y }: Point): Point {
  if (moment.isMotionReduced) return { x, y };
  const called = ease(moment.since('fireflyCalled'), 0, 2 * LOOP.seconds);
  const angle = FULL_CIRCLE * (helping ? helping.ticks / toTicks(LOOP.seconds) : called);
  return {
    x: x + Math.sin(angle) * LOOP.radius * facing + sway(moment, 2.3) * 3,
    y: y + (Math.cos(angle) - 1) * LOOP.radius * 0.6 + sway(moment, 1.1) * 4,
  };
}

/** A dotted line of light, which runs towards `to`. */
function drawMotes(painter: Painter, { time, isMotionReduced }: SheepMoment, from: Point, to: Point): void {
  const strength = ease(distance(from, to), TILE / 2, 2 * TILE);
  const drift = isMotionReduced ? 0.5 : (time * 1.6) % 1;
  for (let mote = 0; mote < MOTES; mote++) {
    const along = (mote + drift) / MOTES;
    painter.sprite(FIREFLY.mote, lerp(from.x, to.x, along), lerp(from.y, to.y, along), {
      scaleX: 0.6 + along * 0.5,
      alpha: strength * ease(along, 0.1, 0.35) * ease(along, 1, 0.85),
    });
  }
}

function drawFigure(painter: Painter, moment: SheepMoment, { helping }: Firefly): void {
  const { context } = painter;
  const { time, since, player } = moment;
  const beat = sway(moment, 0.13);
  const cheered = Math.min(
    since('fireflyHelped'),
    since('checkpoint'),
    since('keyFound'),
    since('starFound'),
  );
  const isGlad = cheered < 0.9 || helping !== null || player.bubble !== null || time % 3.1 > 2.95;
  const size = 1.15 + boing(moment, cheered) * 0.3;
  context.scale(size, size);
  context.rotate(sway(moment, 1.1, 1.5) * 0.08);
  painter.sprite(FIREFLY.wing, SHOULDER.x, SHOULDER.y, {
    angle: -0.75 - beat * 0.3,
    scaleX: 0.85,
    alpha: 0.8,
  });
  painter.sprite(FIREFLY.wing, SHOULDER.x, SHOULDER.y, { angle: -0.15 + beat * 0.3 });
  painter.sprite(FIREFLY.body, 0, 0);
  painter.sprite(isGlad ? FIREFLY.faceGlad : FIREFLY.face, 0, 0);
}

/** The button to press, in the colours of the real one. */
function drawCue(painter: Painter, moment: SheepMoment, { cue }: Firefly, { x, y }: Point): void {
  if (!cue) return;
  const size = moment.unitsPerPixel > SMALL_SCREEN ? CUE_SIZES.small : CUE_SIZES.large;
  const beat = 1 + sway(moment, 0.7) * 0.07;
  const top = y - CUE_HEIGHT * size - TILE / 2;
  painter.sprite(CUES[cue], x, top, { size, scaleX: cue === 'left' ? -beat : beat, scaleY: beat });
  const lean = leanOf(moment.player);
  const side = lean === 'left' ? -1 : 1;
  if (lean)
    painter.sprite(CUES[lean], x + side * CUE_SPACING * size, top, {
      size,
      scaleX: side * beat,
      scaleY: beat,
    });
  if (cue === 'swing') painter.sprite(moment.sheep.icons.pillow, x, top, { size, scaleX: beat });
}
