import type { Box } from '../../sim/box.ts';
import type { Point } from '../../sim/game.ts';
import { drawMural, type Mural } from './mural.ts';
import type { Collage, Sprites } from './sprites.ts';

export interface Size {
  width: number;
  height: number;
}

/** Maps game units to device pixels: `pixel = unit * scale + (x, y)`. */
export interface Camera {
  scale: number;
  x: number;
  y: number;
}

export interface Pose {
  /** A size that stays the same from frame to frame, and gets a sharp bitmap of its own. */
  size?: number;
  /** For squashing and growing: these stretch the bitmap. */
  scaleX?: number;
  scaleY?: number;
  /** Radians, clockwise. */
  turn?: number;
  alpha?: number;
  /** The height in the picture that is placed and turned about: 0 is its top, 1 its bottom. */
  pivot?: number;
  /**
   * Takes the nearest pixel where it would blend four, at a quarter of the cost. It suits big pictures that
   * neither turn nor stretch, and soft ones such as glows, which have no edge to turn jagged.
   */
  isStamped?: boolean;
}

export const STAMPED: Pose = { isStamped: true };

export type Repeat = 'once' | 'across' | 'down' | 'both';

/** Draws in game units. */
export interface Painter {
  context: CanvasRenderingContext2D;
  /** Starts a frame. */
  aim: (camera: Camera) => void;
  /** Draws a picture with its centre at a point. */
  sprite: (picture: string, x: number, y: number, pose?: Pose) => void;
  /** Draws outlined words, centred on a point. */
  text: (words: string, x: number, y: number, size: number, colour: string, alpha?: number) => void;
  /**
   * Starts the picture with a backdrop whose top left corner is at a point, and clips the frame to it.
   * With `alpha` below 1, it fades in over the one just drawn.
   */
  backdrop: (picture: string | Collage, x: number, y: number, alpha?: number) => void;
  /** The nearest point that lies on a whole device pixel. */
  snap: (x: number, y: number) => Point;
  /**
   * Copies a picture on whole pixels, repeating it to the canvas's edges. The point is a top left corner.
   * Nothing is drawn below `foot`.
   */
  wallpaper: (picture: string | Collage, x: number, y: number, repeat: Repeat, foot?: number) => void;
  /** Rasterises a little more of a collage that is needed soon, so that no one frame pays for all of it. */
  prepare: (collage: Collage) => void;
  /** Draws part of an endless picture from cached chunks. */
  mural: (mural: Mural, area: Box) => void;
}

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
  let camera: Camera = { scale: 1, x: 0, y: 0 };
  const applyCamera = () => context.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
  const bitmapOf = (picture: string | Collage) =>
    typeof picture === 'string' ? sprites.get(picture, 1) : sprites.collage(picture);

  function place(bitmap: HTMLCanvasElement, x: number, y: number, pose: Pose): void {
    const { scaleX = 1, scaleY = scaleX, turn = 0, alpha = 1, pivot = 0.5, isStamped } = pose;
    if (alpha <= 0) return;
    const width = (bitmap.width * scaleX) / camera.scale;
    const height = (bitmap.height * scaleY) / camera.scale;
    const opacity = alpha < 1 ? context.globalAlpha : 1;
    if (alpha < 1) context.globalAlpha = opacity * alpha;
    if (isStamped) context.imageSmoothingEnabled = false;

    // Most sprites only need a place and a size, which spares saving the context.
    if (turn === 0 && width > 0 && height > 0) {
      context.drawImage(bitmap, x - width / 2, y - height * pivot, width, height);
    } else {
      const cos = Math.cos(turn);
      const sin = Math.sin(turn);
      context.save();
      context.transform(cos * width, sin * width, -sin * height, cos * height, x, y);
      context.drawImage(bitmap, -0.5, -pivot, 1, 1);
      context.restore();
    }

    if (isStamped) context.imageSmoothingEnabled = true;
    if (alpha < 1) context.globalAlpha = opacity;
  }

  return {
    context,
    aim(next) {
      camera = next;
      sprites.setScale(camera.scale);
      applyCamera();
    },
    sprite: (picture, x, y, pose = PLAIN) => place(sprites.get(picture, pose.size ?? 1), x, y, pose),

    text: (words, x, y, size, colour, alpha) =>
      place(sprites.lettering(words, size, colour), x, y, { alpha, isStamped: true }),

    backdrop(picture, x, y, alpha = 1) {
      const bitmap = bitmapOf(picture);
      const { width, height } = context.canvas;
      // On whole pixels this is a plain copy; between them it costs several times as much.
      const left = Math.floor(x * camera.scale + camera.x);
      const top = Math.floor(y * camera.scale + camera.y);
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
      applyCamera();
    },

    snap: (x, y) => ({
      x: (nearestPixel(x * camera.scale + camera.x) - camera.x) / camera.scale,
      y: (nearestPixel(y * camera.scale + camera.y) - camera.y) / camera.scale,
    }),
    wallpaper(picture, x, y, repeat, foot = Infinity) {
      const bitmap = bitmapOf(picture);
      const { width, height } = bitmap;
      const isAcross = repeat === 'across' || repeat === 'both';
      const isDown = repeat === 'down' || repeat === 'both';
      const left = nearestPixel(x * camera.scale + camera.x);
      const top = nearestPixel(y * camera.scale + camera.y);
      const right = isAcross ? context.canvas.width : left + 1;
      const bottom = Math.min(
        nearestPixel(foot * camera.scale + camera.y),
        isDown ? context.canvas.height : top + height,
      );
      context.resetTransform();
      for (let down = isDown ? firstCopy(top, height) : top; down < bottom; down += height) {
        const rows = Math.min(height, bottom - down);
        for (let across = isAcross ? firstCopy(left, width) : left; across < right; across += width)
          context.drawImage(bitmap, 0, 0, width, rows, across, down, width, rows);
      }
      applyCamera();
    },
    prepare: sprites.prepare,
    mural(mural, area) {
      context.resetTransform();
      drawMural(context, camera, mural, area, sprites.chunksOf(mural), (chunk) =>
        createPainter(chunk, sprites),
      );
      applyCamera();
    },
  };
}
