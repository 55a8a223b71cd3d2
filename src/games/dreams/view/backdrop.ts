import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Collage } from '../../../runtime/canvas/sprites.ts';
import { PLACES, STARFIELD } from '../art/places/index.ts';
import type { Backdrop } from '../art/places/place.ts';
import { TILE } from '../rules/tuning.ts';
import { drawMotes, drawProps, drawStrip, placeLayer, type Outlook } from './backdrop-layers.ts';
import type { Moment } from './moment.ts';

/** The sky is painted this far past the view, so that rounding never leaves an edge bare. */
const BLEED = 4;
/** However high the camera goes, layers sink as if it had risen no more than this. */
const HIGHEST_RISE = 420;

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
      .map((layer) =>
        'repeat' in layer && layer.opaqueFrom ? placeLayer(layer, outlook).y + layer.opaqueFrom : foot,
      );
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
    if ('repeat' in layer) drawBehind(index + 1, () => drawStrip(painter, layer, outlook));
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

function skyOf(backdrop: Backdrop, outlook: Outlook): Collage {
  const [width, height] = [outlook.width + 2 * BLEED, outlook.height + 2 * BLEED];
  const kept = skies.get(backdrop);
  // The view's size can round either way from frame to frame, which is no reason to paint it again.
  if (kept && Math.abs(kept.width - width) <= 1 && Math.abs(kept.height - height) <= 1) return kept;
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
