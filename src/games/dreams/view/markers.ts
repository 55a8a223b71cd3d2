import { dial, ink } from '../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { contains, inset } from '../../../sim/box.ts';
import { toTicks, type Point } from '../../../sim/game.ts';
import { clamp, FULL_CIRCLE } from '../../../sim/math.ts';
import { FIND_ART } from '../art/finds/index.ts';
import { HINT_PICTURES, THINGS } from '../art/things/index.ts';
import { isHanging } from '../rules/clocks/mirror.ts';
import { hintWith } from '../rules/player/care.ts';
import { isPresent } from '../rules/player/pickups.ts';
import { markersNear } from '../rules/room/nearby.ts';
import { hasKey } from '../rules/room/progress.ts';
import { floorOf, isDoor, type Marker } from '../rules/room/room.ts';
import { leadersOf } from '../rules/together/partners.ts';
import { PICKUP_REGROW_SECONDS, TILE } from '../rules/tuning.ts';
import { overturn } from './clocks/tumble.ts';
import { drawFair } from './fair/index.ts';
import { drawSleeper } from './friends/sleeper.ts';
import type { Moment } from './moment.ts';
import { drawDoor, drawMakerDoor } from './things/doors.ts';
import { drawHook } from './things/hooks.ts';
import { boing, sway } from './things/motion.ts';

/** The tallest thing that a marker draws, the lair's door, reaches this far from it. */
const REACH = 6 * TILE;
/** Lifts a floating thing clear of the floor that its tile may rest on. */
const HOVER = 8;

/** Everything that P.J. gets, reads or goes through. It goes behind characters. */
export function drawMarkers(painter: Painter, moment: Moment): void {
  const { room } = moment.state.level;
  const nearView = inset(moment.view, -REACH);
  painter.context.save();
  for (const marker of markersNear(room, nearView)) {
    if (!contains(nearView, marker)) continue;
    const { kind } = marker;
    const index = room.markers.indexOf(marker);
    if (isHanging(room, marker)) overturn(painter, marker.y);
    if (isDoor(marker)) drawDoor(painter, moment, marker);
    else if (kind === 'makerDoor') drawMakerDoor(painter, moment, marker);
    else if (kind === 'checkpoint') drawLamp(painter, moment, marker);
    else if (kind === 'sign') drawSign(painter, moment, marker);
    else if (kind === 'hook') drawHook(painter, moment, marker);
    else if (kind === 'star') drawPrize(painter, moment, marker, index, THINGS.star, THINGS.starEmpty);
    else if (kind === 'moon') drawPrize(painter, moment, marker, index, FIND_ART.moon, FIND_ART.moonEmpty);
    else if (kind === 'feather') drawFeather(painter, moment, marker, index);
    else if (kind === 'friend') drawSleeper(painter, moment, marker);
    else if (kind === 'key') drawKey(painter, moment, marker, index);
    else if (kind === 'cloudPickup') drawCloudPickup(painter, moment, marker, index);
    else if (kind === 'heart') drawHeart(painter, moment, marker, index);
    if (isHanging(room, marker)) overturn(painter, marker.y);
  }
  drawFair(painter, moment);
  painter.context.restore();
}

function drawSign(painter: Painter, { state }: Moment, { x, y, hint: written }: Marker): void {
  // A sign stands while it has something to say to either player.
  const hint = written && (state.players.map(({ care }) => hintWith(care, written)).find(Boolean) ?? null);
  if (hint === null) return;
  painter.sprite(THINGS.sign, x, y - 16);
  if (hint) painter.sprite(HINT_PICTURES[hint], x, y - 22, { size: 0.72 });
}

function drawLamp(painter: Painter, moment: Moment, marker: Marker): void {
  // Beside where he appears, or he would seem to wear its shade.
  const { x, y } = floorOf({ x: marker.x - 36, y: marker.y });
  const isLit = moment.state.level.checkpoint === marker.section;
  const age = moment.since('checkpoint', marker);
  const stretch = boing(moment, age) * 0.25;
  const pose = { pivot: 1, scaleX: 1 - stretch, scaleY: 1 + stretch };
  const alpha = isLit ? clamp(age / 0.15, 0, 1) : 0;
  painter.sprite(THINGS.halo, x, y - 64, {
    size: 2,
    alpha,
    scaleX: 1 + sway(moment, 3.5) * 0.04,
    isUnsmoothed: true,
  });
  painter.sprite(THINGS.lamp, x, y + 2, pose);
  painter.sprite(THINGS.lampLit, x, y + 2, { ...pose, alpha });
}

function floating(moment: Moment, { x, y }: Point): Point {
  return { x, y: y - HOVER + sway(moment, 2.4, x) * 4 };
}

/** A golden halo, with sparks that circle it. */
function drawGlory(painter: Painter, moment: Moment, { x, y }: Point, size: number): void {
  painter.sprite(THINGS.halo, x, y, { size, scaleX: 1 + sway(moment, 2, x) * 0.06, isUnsmoothed: true });
  for (let spark = 0; spark < 3; spark++) {
    const angle = (spark / 3) * FULL_CIRCLE + (moment.isMotionReduced ? 0 : moment.time * 0.7);
    painter.sprite(THINGS.spark, x + Math.cos(angle) * 30 * size, y + Math.sin(angle) * 30 * size, {
      size: 0.45,
      scaleX: 0.8 + sway(moment, 1.3, spark * 2) * 0.3,
    });
  }
}

function drawPrize(
  painter: Painter,
  moment: Moment,
  marker: Marker,
  index: number,
  full: string,
  empty: string,
): void {
  if (!isPresent(moment.state, marker, index)) {
    painter.sprite(empty, marker.x, marker.y - HOVER, { size: 0.9, alpha: 0.6 });
    return;
  }
  const place = floating(moment, marker);
  drawGlory(painter, moment, place, 1.1);
  painter.sprite(full, place.x, place.y, { size: 0.9, angle: sway(moment, 3.1, index) * 0.14 });
}

/** One that he has leaves a faint shape, so that its trail still shows the way. */
function drawFeather(painter: Painter, moment: Moment, marker: Marker, index: number): void {
  if (!isPresent(moment.state, marker, index)) {
    painter.sprite(FIND_ART.featherEmpty, marker.x, marker.y, { size: 0.5, alpha: 0.55 });
    return;
  }
  // A ripple runs along a trail.
  const phase = (marker.y - marker.x) / 70;
  const y = marker.y + sway(moment, 2, phase) * 3;
  painter.sprite(THINGS.halo, marker.x, y, { size: 0.55, isUnsmoothed: true });
  painter.sprite(FIND_ART.feather, marker.x, y, { size: 0.78, angle: sway(moment, 2, phase + 1.5) * 0.22 });
}

function drawKey(painter: Painter, moment: Moment, marker: Marker, index: number): void {
  const { state } = moment;
  if (hasKey(state.progress, state.level.id)) return;
  const place = floating(moment, { x: marker.x, y: marker.y - HOVER });
  if (!isPresent(state, marker, index)) {
    painter.sprite(THINGS.bubble, place.x, place.y);
    painter.sprite(THINGS.keyEmpty, place.x, place.y, { size: 0.9, alpha: 0.8 });
    return;
  }
  drawGlory(painter, moment, place, 1.5);
  painter.sprite(THINGS.key, place.x, place.y, {
    size: 1.25,
    scaleX: 1 + boing(moment, moment.since('keyAppeared')) * 0.7,
    angle: sway(moment, 3.1) * 0.16,
  });
}

function drawCloudPickup(painter: Painter, moment: Moment, marker: Marker, index: number): void {
  const { context } = painter;
  const { x, y } = floating(moment, marker);
  const ticksLeft = Math.min(...leadersOf(moment.state).map(({ taken }) => taken[index] ?? 0));
  if (ticksLeft === 0) {
    const wobble = sway(moment, 1.7, index) * 0.035;
    painter.sprite(THINGS.halo, x, y, { size: 1.1, isUnsmoothed: true });
    painter.sprite(THINGS.refill, x, y, { size: 1.1, scaleX: 1 + wobble, scaleY: 1 - wobble });
    return;
  }
  // The ring fills like a clock, to say when it will be back.
  const grown = 1 - ticksLeft / toTicks(PICKUP_REGROW_SECONDS);
  dial(context, x, y, 23);
  ink(context, '#d8f4ff55', 2, [3, 6]);
  dial(context, x, y, 23, grown);
  ink(context, '#d8f4ffaa');
}

function drawHeart(painter: Painter, moment: Moment, marker: Marker, index: number): void {
  if (!isPresent(moment.state, marker, index)) return;
  const { x, y } = floating(moment, marker);
  painter.sprite(THINGS.halo, x, y, { size: 0.8, isUnsmoothed: true });
  painter.sprite(THINGS.heart, x, y, { size: 0.7, scaleX: 1 + Math.max(sway(moment, 1.1), 0) ** 3 * 0.12 });
}
