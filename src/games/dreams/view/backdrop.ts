import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Collage } from '../../../runtime/canvas/sprites.ts';
import type { Point } from '../../../sim/game.ts';
import { PLACES, STARFIELD } from '../art/places/index.ts';
import type { Backdrop, Prop, Strip } from '../art/places/place.ts';
import { TILE } from '../rules/tuning.ts';
import { scatter } from './ground/scatter.ts';
import type { Moment } from './moment.ts';

/** The sky is painted this far past the view, so that rounding never leaves an edge bare. */
const BLEED = 4;
/** However high the camera goes, layers sink as if it had risen no more than this. */
const HIGHEST_RISE = 420;
/** How far outside the view a prop's middle can be while some of it still shows. */
const PROP_REACH = 220;
const MOTES = 16;

/** The view as the layers see it. */
interface Outlook {
  corner: Point;
  width: number;
  height: number;
  /** How far the camera has gone across and up. */
  travel: Point;
  time: number;
}

const skies = new WeakMap<Backdrop, Collage>();

export function drawBackdrop(painter: Painter, moment: Moment): void {
  const { backdrop } = PLACES[moment.state.level.id];
  const outlook = outlookOf(painter, moment, backdrop);
  const { corner, width, height } = outlook;
  const { context } = painter;
  const foot = corner.y + height + BLEED;

  /** Draws only what the layers from `nearer` onwards leave uncovered. */
  function drawBehind(nearer: number, draw: () => void): void {
    const covers = backdrop.layers
      .slice(nearer)
      .map((layer) => ('opaqueFrom' in layer ? placeLayer(layer, outlook).y + layer.opaqueFrom : foot));
    const start = painter.snap(corner.x - BLEED, corner.y - BLEED);
    const end = painter.snap(corner.x + width + BLEED, Math.min(foot, ...covers));
    context.save();
    context.beginPath();
    context.rect(start.x, start.y, end.x - start.x, end.y - start.y);
    context.clip();
    draw();
    context.restore();
  }

  drawBehind(0, () =>
    painter.wallpaper(skyOf(backdrop, outlook), corner.x - BLEED, corner.y - BLEED, 'once'),
  );
  for (const [index, layer] of backdrop.layers.entries()) {
    const { x, y } = placeLayer(layer, outlook);
    if ('repeat' in layer) drawBehind(index + 1, () => painter.wallpaper(layer.picture, x, y, layer.repeat));
    else drawProps(painter, layer, outlook);
  }
  drawMotes(painter, backdrop, outlook);
}

function outlookOf(painter: Painter, { state, view, time, isCalm }: Moment, backdrop: Backdrop): Outlook {
  const { columns, rows } = state.level.room;
  const [width, height] = [Math.round(view.right - view.left), Math.round(view.bottom - view.top)];
  const rise = Math.max(rows * TILE - view.bottom, 0);
  // A room about as wide as the view is composed around its middle; a long one from where it starts.
  const home = columns * TILE < 2000 ? (columns * TILE - width) / 2 : 0;
  const travel = {
    x: view.left - home,
    y: backdrop.isClimbed ? rise : HIGHEST_RISE * Math.tanh(rise / HIGHEST_RISE / 2),
  };
  const corner = painter.snap(view.left, view.top);
  return { corner, width, height, travel: isCalm ? { x: 0, y: 0 } : travel, time: isCalm ? 0 : time };
}

function placeLayer(layer: Strip | Prop, { corner, width, height, travel, time }: Outlook): Point {
  const { at, x = 0, y = 0, depth, drift = [0, 0] } = layer;
  // What hangs from the top of the view stays there.
  const sink = at[1] === 0 ? 0 : travel.y * depth;
  return {
    x: corner.x + at[0] * width + x - travel.x * depth + drift[0] * time,
    y: corner.y + at[1] * height + y + sink + drift[1] * time,
  };
}

function skyOf(backdrop: Backdrop, outlook: Outlook): Collage {
  const [width, height] = [outlook.width + 2 * BLEED, outlook.height + 2 * BLEED];
  const kept = skies.get(backdrop);
  if (kept?.width === width && kept.height === height) return kept;
  const paint: Collage['paint'] = (context, image) => {
    const wash = context.createLinearGradient(0, 0, 0, height);
    backdrop.sky.forEach((colour, index) => wash.addColorStop(index / (backdrop.sky.length - 1), colour));
    context.fillStyle = wash;
    context.fillRect(0, 0, width, height);
    const stars = image(STARFIELD);
    if (backdrop.isStarry) for (let x = 0; x < width; x += stars.naturalWidth) context.drawImage(stars, x, 0);
    for (const { picture, at, x = 0, y = 0 } of backdrop.landmarks) {
      const { naturalWidth: across, naturalHeight: down } = image(picture);
      context.drawImage(image(picture), at[0] * width + x - across / 2, at[1] * height + y - down / 2);
    }
  };
  const sky = { width, height, paint };
  skies.set(backdrop, sky);
  return sky;
}

/** Each place along one side of the view where a prop shows. With `every` at 0 there is only the one. */
function recurrences(place: number, every: number, start: number, length: number): number[] {
  if (every === 0) return [place];
  const first = place - Math.floor((place - start + PROP_REACH) / every) * every;
  const count = Math.ceil((start + length + PROP_REACH - first) / every);
  return Array.from({ length: count }, (_, index) => first + index * every);
}

function drawProps(painter: Painter, prop: Prop, outlook: Outlook): void {
  const { picture, every, size = 1, bob = 0, turn = 0, spin = 0, isMirrored } = prop;
  const { corner, width, height, time } = outlook;
  const place = placeLayer(prop, outlook);
  const lift = bob * Math.sin(time * 0.6 + (prop.x ?? 0));
  const pose = { size, turn: turn + spin * time, scaleX: isMirrored ? -1 : 1, scaleY: 1 };
  for (const x of recurrences(place.x, every[0], corner.x, width))
    for (const y of recurrences(place.y, every[1], corner.y, height))
      painter.sprite(picture, x, y + lift, pose);
}

function drawMotes(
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
