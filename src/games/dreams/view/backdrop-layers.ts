import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Point } from '../../../sim/game.ts';
import type { Backdrop, Prop, Strip } from '../art/places/place.ts';
import { scatter } from './ground/scatter.ts';

/** How far outside the view a prop's middle can be while some of it still shows. */
const PROP_REACH = 220;
const MOTES = 16;

/** The view as the layers see it. */
export interface Outlook {
  corner: Point;
  width: number;
  height: number;
  /** How far the camera has gone across and up. */
  travel: Point;
  time: number;
}

export function placeLayer(layer: Strip | Prop, { corner, width, height, travel, time }: Outlook): Point {
  const { at, x = 0, y = 0, depth, drift = [0, 0] } = layer;
  // What hangs from the top of the view stays there.
  const sink = at[1] === 0 ? 0 : travel.y * depth;
  return {
    x: corner.x + at[0] * width + x - travel.x * depth + drift[0] * time,
    y: corner.y + at[1] * height + y + sink + drift[1] * time,
  };
}

/** Each place along one side of the view where a prop shows. With `every` at 0 there is only the one. */
function recurrences(place: number, every: number, start: number, length: number): number[] {
  if (every === 0) return [place];
  const first = place - Math.floor((place - start + PROP_REACH) / every) * every;
  const count = Math.ceil((start + length + PROP_REACH - first) / every);
  return Array.from({ length: count }, (_, index) => first + index * every);
}

export function drawStrip(painter: Painter, strip: Strip, outlook: Outlook): void {
  const place = placeLayer(strip, outlook);
  for (const x of recurrences(place.x, strip.spacing ?? 0, outlook.corner.x, outlook.width))
    painter.wallpaper(strip.picture, x, place.y, strip.repeat);
}

export function drawProps(painter: Painter, prop: Prop, outlook: Outlook): void {
  const { picture, every, size = 1, bob = 0, turn = 0, spin = 0, isMirrored } = prop;
  const { corner, width, height, time } = outlook;
  const place = placeLayer(prop, outlook);
  const lift = bob * Math.sin(time * 0.6 + (prop.x ?? 0));
  const pose = { size, turn: turn + spin * time, scaleX: isMirrored ? -1 : 1, scaleY: 1 };
  for (const x of recurrences(place.x, every[0], corner.x, width))
    for (const y of recurrences(place.y, every[1], corner.y, height))
      painter.sprite(picture, x, y + lift, pose);
}

export function drawMotes(
  painter: Painter,
  { mote }: Backdrop,
  { corner, width, height, travel, time }: Outlook,
): void {
  const wrap = (place: number, length: number) =>
    place - Math.floor(place / (length + 40)) * (length + 40) - 20;
  for (let index = 0; index < MOTES; index++) {
    const nearness = 0.45 + 0.4 * scatter(index, 0);
    const x = scatter(index, 1) * width - travel.x * nearness + 22 * Math.sin(time * 0.3 + index);
    const y = scatter(index, 2) * height + (travel.y - time * mote.rise) * nearness;
    painter.sprite(mote.picture, corner.x + wrap(x, width), corner.y + wrap(y, height), {
      scaleX: nearness,
      alpha: 0.5 + 0.35 * Math.sin(time * 0.9 + index * 2.4),
    });
  }
}
