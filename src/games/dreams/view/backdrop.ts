import type { Life } from '../../../runtime/canvas/life.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { BANDS, type Collage } from '../../../runtime/canvas/sprites.ts';
import { times } from '../../../sim/lists.ts';
import { sceneryOf } from '../art/looks/index.ts';
import starfield from '../art/looks/starfield.svg';
import type { Backdrop } from '../art/types.ts';
import { TILE } from '../rules/tuning.ts';
import { drawMotes, drawOrnaments, drawStrip, layerY, placesOf, type Outlook } from './backdrop-layers.ts';
import type { Moment } from './moment.ts';

/** The sky is painted this far past the view, so that rounding never leaves an edge bare. */
const BLEED = 4;
/** However high the camera goes, layers sink as if it had risen no more than this. */
const HIGHEST_RISE = 420;

/** The skies that one view has made. A sky's bitmap is kept for as long as the same sky is handed to the painter. */
export type Skies = Map<Backdrop, Collage>;

export function drawBackdrop(painter: Painter, moment: Moment, skies: Skies, life: Life): void {
  const { backdrop } = sceneryOf(moment.state.level.room.look);
  const outlook = outlookOf(painter, moment, backdrop);
  const { corner } = outlook;
  painter.backdrop(skyOf(backdrop, outlook, skies), corner.x - BLEED, corner.y - BLEED);
  life.begin(moment.time, moment.isMotionReduced);
  for (let index = 0; index < backdrop.layers.length; index++)
    drawLayer(painter, backdrop, index, outlook, life);
  drawMotes(painter, backdrop, outlook);
}

/** Where the backdrop's own lights are in the room, just now. */
export function backdropLights(painter: Painter, moment: Moment) {
  const { backdrop } = sceneryOf(moment.state.level.room.look);
  const outlook = outlookOf(painter, moment, backdrop);
  return (backdrop.lights ?? []).flatMap((light) => placesOf(light, outlook));
}

/** Small jobs that between them rasterise a room's backdrop. */
export function backdropChores(painter: Painter, moment: Moment, skies: Skies): (() => void)[] {
  const { backdrop } = sceneryOf(moment.state.level.room.look);
  const outlook = outlookOf(painter, moment, backdrop);
  return [
    ...times(BANDS, () => () => painter.prepare(skyOf(backdrop, outlook, skies))),
    ...backdrop.layers.map((_, index) => () => drawLayer(painter, backdrop, index, outlook)),
  ];
}

function drawLayer(painter: Painter, backdrop: Backdrop, index: number, outlook: Outlook, life?: Life): void {
  const layer = backdrop.layers[index];
  if (!layer) return;
  if ('repeat' in layer) drawStrip(painter, layer, outlook, coveredFrom(backdrop, index + 1, outlook));
  else drawOrnaments(painter, layer, outlook, life);
}

/** The height below which the layers from `nearer` onwards hide everything, so that it need not be drawn. */
function coveredFrom({ layers }: Backdrop, nearer: number, outlook: Outlook): number {
  let y = outlook.corner.y + outlook.height + BLEED;
  for (let index = nearer; index < layers.length; index++) {
    const layer = layers[index];
    if (layer && 'repeat' in layer && layer.opaqueFrom)
      y = Math.min(y, layerY(layer, outlook) + layer.opaqueFrom);
  }
  return y;
}

function outlookOf(
  painter: Painter,
  { state, view, time, isMotionReduced }: Moment,
  backdrop: Backdrop,
): Outlook {
  const { columns, rows } = state.level.room;
  const width = Math.round(view.right - view.left);
  const height = Math.round(view.bottom - view.top);
  const rise = Math.max(rows * TILE - view.bottom, 0);
  // A room about as wide as the view is composed around its middle; a long one from where it starts.
  const home = columns * TILE < 2000 ? (columns * TILE - width) / 2 : 0;
  const travel = {
    x: view.left - home,
    y: backdrop.isClimbed ? rise : HIGHEST_RISE * Math.tanh(rise / HIGHEST_RISE / 2),
  };
  const corner = painter.snap(view.left, view.top);
  return {
    corner,
    width,
    height,
    travel: isMotionReduced ? { x: 0, y: 0 } : travel,
    time: isMotionReduced ? 0 : time,
  };
}

function skyOf(backdrop: Backdrop, outlook: Outlook, skies: Skies): Collage {
  const width = outlook.width + 2 * BLEED;
  const height = outlook.height + 2 * BLEED;
  const kept = skies.get(backdrop);
  // The view's size can round either way from frame to frame, which is no reason to paint it again.
  if (kept && Math.abs(kept.width - width) <= 1 && Math.abs(kept.height - height) <= 1) return kept;
  const paint: Collage['paint'] = (context, image) => {
    const wash = context.createLinearGradient(0, 0, 0, height);
    backdrop.sky.forEach((colour, index) => wash.addColorStop(index / (backdrop.sky.length - 1), colour));
    context.fillStyle = wash;
    context.fillRect(0, 0, width, height);
    const stars = image(starfield);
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
