import { isCreature, type Life } from '../../../runtime/canvas/life.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import type { Backdrop, Light, Ornament, Strip } from '../art/types.ts';
import { hashAt } from './hash.ts';

/** How far outside the view an ornament's middle can be while some of it still shows. */
const ORNAMENT_REACH = 220;
/** Radians of its cycle that a pendulum goes through in a second. */
const SWING_RATE = 1.4;
const MOTES = times(16, (phase) => {
  const nearness = 0.45 + 0.4 * hashAt(phase, 0);
  const pose = { scaleX: nearness, alpha: 1 };
  return { across: hashAt(phase, 1), down: hashAt(phase, 2), nearness, phase, pose };
});

/** The view as the layers see it. */
export interface Outlook {
  corner: Point;
  width: number;
  height: number;
  /** How far the camera has gone across and up. */
  travel: Point;
  time: number;
}

function layerX(
  { at, x = 0, depth, drift }: Strip | Ornament | Light,
  { corner, width, travel, time }: Outlook,
): number {
  return corner.x + at[0] * width + x - travel.x * depth + (drift?.[0] ?? 0) * time;
}

export function layerY(
  { at, y = 0, depth, drift }: Strip | Ornament | Light,
  { corner, height, travel, time }: Outlook,
): number {
  // What hangs from the top of the view stays there.
  const sink = at[1] === 0 ? 0 : travel.y * depth;
  return corner.y + at[1] * height + y + sink + (drift?.[1] ?? 0) * time;
}

/** The first place along one side of the view where an ornament shows. With `every` at 0 there is only the one. */
function firstPlace(place: number, every: number, start: number): number {
  return every === 0 ? place : place - Math.floor((place - start + ORNAMENT_REACH) / every) * every;
}

/** How many times it shows, from there to the `end` of that side. */
function countFrom(first: number, every: number, end: number): number {
  return every === 0 ? 1 : Math.ceil((end + ORNAMENT_REACH - first) / every);
}

export function drawStrip(painter: Painter, strip: Strip, outlook: Outlook, foot: number): void {
  const { picture, repeat, spacing = 0 } = strip;
  const { corner, width } = outlook;
  const x = firstPlace(layerX(strip, outlook), spacing, corner.x);
  for (let copy = 0; copy < countFrom(x, spacing, corner.x + width); copy++)
    painter.wallpaper(picture, x + copy * spacing, layerY(strip, outlook), repeat, foot);
}

export function drawOrnaments(painter: Painter, ornament: Ornament, outlook: Outlook, life?: Life): void {
  const { picture, every, size = 1, bob = 0, angle = 0, spin = 0, swing = 0, pivot, isMirrored } = ornament;
  const { corner, width, height, time } = outlook;
  const x = firstPlace(layerX(ornament, outlook), every[0], corner.x);
  const y = firstPlace(layerY(ornament, outlook), every[1], corner.y);
  const lift = bob * Math.sin(time * 0.6 + (ornament.x ?? 0));
  const pose = {
    size,
    pivot,
    angle: angle + spin * time + swing * Math.sin(time * SWING_RATE),
    scaleX: isMirrored ? -1 : 1,
    scaleY: 1,
    isUnsmoothed: !angle && !spin && !swing,
  };
  for (let column = 0; column < countFrom(x, every[0], corner.x + width); column++)
    for (let row = 0; row < countFrom(y, every[1], corner.y + height); row++) {
      const across = x + column * every[0];
      const down = y + row * every[1] + lift;
      if (life && isCreature(ornament)) life.draw(painter, ornament, across, down, pose);
      else painter.sprite(picture, across, down, pose);
    }
}

export function placesOf(light: Light, outlook: Outlook): (Point & Pick<Light, 'radius'>)[] {
  const { every, radius } = light;
  const x = firstPlace(layerX(light, outlook), every, outlook.corner.x);
  const y = layerY(light, outlook);
  return times(countFrom(x, every, outlook.corner.x + outlook.width), (copy) => ({
    x: x + copy * every,
    y,
    radius,
  }));
}

function wrap(place: number, length: number): number {
  return place - Math.floor(place / (length + 40)) * (length + 40) - 20;
}

export function drawMotes(painter: Painter, { mote }: Backdrop, outlook: Outlook): void {
  const { corner, width, height, travel, time } = outlook;
  for (const { across, down, nearness, phase, pose } of MOTES) {
    const x = across * width - travel.x * nearness + 22 * Math.sin(time * 0.3 + phase);
    const y = down * height + (travel.y - time * mote.rise) * nearness;
    pose.alpha = 0.5 + 0.35 * Math.sin(time * 0.9 + phase * 2.4);
    painter.sprite(mote.picture, corner.x + wrap(x, width), corner.y + wrap(y, height), pose);
  }
}
