import type { Cutout } from './cutout.ts';
import { drawHazy } from './haze.ts';
import { drawMural, retouchMural } from './mural.ts';
import type { Painter, Pose, Projection } from './painter.ts';
import type { Sprites } from './sprites.ts';
import { drawWallpaper } from './wallpaper.ts';

/** The nudge settles ties, which would otherwise go either way as the camera moves and make a picture shiver. */
function nearestPixel(place: number): number {
  return Math.round(place + 1e-4);
}

const PLAIN: Pose = {};

/** `isFine` says whether the canvas's pixels are too small for a step of one to be seen. */
export function createPainter(
  context: CanvasRenderingContext2D,
  sprites: Sprites,
  isFine = () => false,
): Painter {
  let projection: Projection = { scale: 1, x: 0, y: 0 };

  /** For drawing in device pixels. */
  function applySquash(): void {
    const { squash, scale, y } = projection;
    if (squash)
      context.setTransform(1, 0, 0, squash.share, 0, (squash.about * scale + y) * (1 - squash.share));
    else context.resetTransform();
  }

  function applyProjection(): void {
    applySquash();
    context.transform(projection.scale, 0, 0, projection.scale, projection.x, projection.y);
  }

  /** Whether a bitmap, at so many units to its pixels, would land upright and within half a pixel of its own size. */
  function isLifeSize({ width, height }: HTMLCanvasElement, across: number, down: number): boolean {
    const { a, b, c, d } = context.getTransform();
    const stretch = Math.max(Math.abs(Math.abs(a * across) - 1) * width, Math.abs(d * down - 1) * height);
    return b === 0 && c === 0 && stretch < 0.5;
  }

  function place({ bitmap, left, top, whole }: Cutout, x: number, y: number, pose: Pose): void {
    const { scaleX = 1, scaleY = scaleX, angle = 0, alpha = 1, pivot = 0.5 } = pose;
    if (alpha <= 0) return;
    const across = scaleX / projection.scale;
    const down = scaleY / projection.scale;
    const fromX = left - whole.width / 2;
    const fromY = top - whole.height * pivot;
    const isUnsmoothed = pose.isUnsmoothed || (angle === 0 && isFine() && isLifeSize(bitmap, across, down));
    const opacity = alpha < 1 ? context.globalAlpha : 1;
    if (alpha < 1) context.globalAlpha = opacity * alpha;
    if (isUnsmoothed) context.imageSmoothingEnabled = false;

    // Most sprites only need a place and a size, which spares saving the context.
    if (angle === 0 && across > 0 && down > 0) {
      const { width, height } = bitmap;
      context.drawImage(bitmap, x + fromX * across, y + fromY * down, width * across, height * down);
    } else {
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      context.save();
      context.transform(cos * across, sin * across, -sin * down, cos * down, x, y);
      context.drawImage(bitmap, fromX, fromY);
      context.restore();
    }

    if (isUnsmoothed) context.imageSmoothingEnabled = true;
    if (alpha < 1) context.globalAlpha = opacity;
  }

  return {
    context,
    aim(next) {
      projection = next;
      sprites.setScale(projection.scale);
      applyProjection();
    },
    sprite: (picture, x, y, pose = PLAIN) => place(sprites.get(picture, pose.size ?? 1), x, y, pose),
    stamp: (drawing, x, y, pose = PLAIN) => place(sprites.drawing(drawing), x, y, pose),
    text: (words, x, y, size, colour, alpha) =>
      place(sprites.lettering(words, size, colour), x, y, { alpha, isUnsmoothed: true }),

    backdrop(picture, x, y, alpha = 1) {
      const bitmap = sprites.collage(picture);
      const { width, height } = context.canvas;
      // On whole pixels this is a plain copy; between them it costs several times as much.
      const left = Math.floor(x * projection.scale + projection.x);
      const top = Math.floor(y * projection.scale + projection.y);
      context.resetTransform();
      // Replacing the last frame is cheaper than covering it, and clears any letterbox too.
      context.globalCompositeOperation = alpha === 1 ? 'copy' : 'source-over';
      context.globalAlpha = alpha;
      context.drawImage(bitmap, left, top);
      context.globalCompositeOperation = 'source-over';
      context.globalAlpha = 1;
      if (left > 0 || top > 0 || left + bitmap.width < width || top + bitmap.height < height) {
        context.beginPath();
        context.rect(left, top, bitmap.width, bitmap.height);
        context.clip();
      }
      applyProjection();
    },

    snap: (x, y) => ({
      x: (nearestPixel(x * projection.scale + projection.x) - projection.x) / projection.scale,
      y: (nearestPixel(y * projection.scale + projection.y) - projection.y) / projection.scale,
    }),
    wallpaper(picture, x, y, repeat, foot = Infinity) {
      const { scale } = projection;
      const corner = { x: nearestPixel(x * scale + projection.x), y: nearestPixel(y * scale + projection.y) };
      context.resetTransform();
      drawWallpaper(context, sprites, picture, corner, repeat, nearestPixel(foot * scale + projection.y));
      applyProjection();
    },
    hazy(area, haze, draw) {
      applySquash();
      drawHazy(context, projection, area, haze, sprites.scratch, (scratch, within) => {
        const painter = createPainter(scratch, sprites, isFine);
        painter.aim(within);
        draw(painter);
      });
      applyProjection();
    },
    prepare: sprites.prepare,
    forget: sprites.clear,
    retouch: (mural, area, when) => retouchMural(projection, area, sprites.chunksOf(mural), when),
    mural(mural, area) {
      applySquash();
      drawMural(context, projection, mural, area, sprites.chunksOf(mural), (chunk) =>
        createPainter(chunk, sprites),
      );
      applyProjection();
    },
  };
}
