import { drawHazy } from './haze.ts';
import { drawMural, retouchMural } from './mural.ts';
import type { Painter, Pose, Projection } from './painter.ts';
import type { Collage, Sprites } from './sprites.ts';

/** The nudge settles ties, which would otherwise go either way as the camera moves and make a picture shiver. */
function nearestPixel(place: number): number {
  return Math.round(place + 1e-4);
}

/** Where the first copy starts along one side of the canvas. */
function firstCopy(start: number, length: number): number {
  return start - Math.ceil(start / length) * length;
}

const PLAIN: Pose = {};

export function createPainter(context: CanvasRenderingContext2D, sprites: Sprites): Painter {
  let projection: Projection = { scale: 1, x: 0, y: 0 };
  const bitmapOf = (picture: string | Collage) =>
    typeof picture === 'string' ? sprites.get(picture, 1) : sprites.collage(picture);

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

  function place(bitmap: HTMLCanvasElement, x: number, y: number, pose: Pose): void {
    const { scaleX = 1, scaleY = scaleX, angle = 0, alpha = 1, pivot = 0.5, isUnsmoothed } = pose;
    if (alpha <= 0) return;
    const width = (bitmap.width * scaleX) / projection.scale;
    const height = (bitmap.height * scaleY) / projection.scale;
    const opacity = alpha < 1 ? context.globalAlpha : 1;
    if (alpha < 1) context.globalAlpha = opacity * alpha;
    if (isUnsmoothed) context.imageSmoothingEnabled = false;

    // Most sprites only need a place and a size, which spares saving the context.
    if (angle === 0 && width > 0 && height > 0) {
      context.drawImage(bitmap, x - width / 2, y - height * pivot, width, height);
    } else {
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      context.save();
      context.transform(cos * width, sin * width, -sin * height, cos * height, x, y);
      context.drawImage(bitmap, -0.5, -pivot, 1, 1);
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

    text: (words, x, y, size, colour, alpha) =>
      place(sprites.lettering(words, size, colour), x, y, { alpha, isUnsmoothed: true }),

    backdrop(picture, x, y, alpha = 1) {
      const bitmap = bitmapOf(picture);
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
      const bitmap = bitmapOf(picture);
      const { width, height } = bitmap;
      const isAcross = repeat === 'across' || repeat === 'both';
      const isDown = repeat === 'down' || repeat === 'both';
      const left = nearestPixel(x * projection.scale + projection.x);
      const top = nearestPixel(y * projection.scale + projection.y);
      const right = isAcross ? context.canvas.width : left + 1;
      const bottom = Math.min(
        nearestPixel(foot * projection.scale + projection.y),
        isDown ? context.canvas.height : top + height,
      );
      context.resetTransform();
      for (let down = isDown ? firstCopy(top, height) : top; down < bottom; down += height) {
        const rows = Math.min(height, bottom - down);
        for (let across = isAcross ? firstCopy(left, width) : left; across < right; across += width)
          context.drawImage(bitmap, 0, 0, width, rows, across, down, width, rows);
      }
      applyProjection();
    },
    hazy(area, haze, draw) {
      applySquash();
      drawHazy(context, projection, area, haze, sprites.scratch, (scratch, within) => {
        const painter = createPainter(scratch, sprites);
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
