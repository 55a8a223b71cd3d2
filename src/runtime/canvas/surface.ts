import { watchSize } from '../dom.ts';
import { release } from './bitmap.ts';
import { createPainter } from './create-painter.ts';
import { densityFor, FINE_DENSITY } from './density.ts';
import type { Painter } from './painter.ts';
import { context2d, type Pictures } from './pictures.ts';
import { createSprites } from './sprites.ts';

interface SurfaceOptions {
  canvas: HTMLCanvasElement;
  pictures: Pictures;
  /** Called when the picture has been wiped and needs painting again, even in a paused game. */
  onWiped: () => void;
  signal: AbortSignal;
}

export interface Surface {
  /** Runs a drawing function on the canvas. */
  paint: (draw: (painter: Painter) => void) => void;
  /** Lowers the resolution by a step, if there is one left. The caller paints next. */
  coarsen: () => void;
}

/** Keeps a canvas at one pixel for each device pixel, unless coarsened, until `signal` aborts. */
export function manageSurface({ canvas, pictures, onWiped, signal }: SurfaceOptions): Surface {
  const context = context2d(canvas);
  const sprites = createSprites(pictures);
  let stepsDown = 0;
  let density = 1;
  const painter = createPainter(context, sprites, () => density >= FINE_DENSITY);

  const densityAt = (steps: number) =>
    densityFor(devicePixelRatio, steps, canvas.clientWidth * canvas.clientHeight);

  function resize(): void {
    density = densityAt(stepsDown);
    canvas.width = Math.round(canvas.clientWidth * density);
    canvas.height = Math.round(canvas.clientHeight * density);
  }

  function fit(): void {
    resize();
    onWiped();
  }

  // Moving the window to another display changes the ratio and nothing else.
  function watchPixelRatio(): void {
    const refit = () => {
      fit();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', refit, {
      signal,
      once: true,
    });
  }

  function restore(): void {
    // The browser drops the cached bitmaps along with the canvas.
    sprites.clear();
    onWiped();
  }

  // The first frame comes before the observer's first report, and would rasterise at the wrong scale.
  resize();
  signal.addEventListener('abort', watchSize(canvas, fit));
  canvas.addEventListener('contextrestored', restore, { signal });
  watchPixelRatio();
  signal.addEventListener('abort', () => {
    sprites.clear();
    release(canvas);
  });

  return {
    paint(draw) {
      if (canvas.width === 0 || canvas.height === 0) return;
      context.save();
      draw(painter);
      context.restore();
      sprites.endFrame();
    },
    coarsen() {
      if (densityAt(stepsDown + 1) === densityAt(stepsDown)) return;
      stepsDown += 1;
      resize();
    },
  };
}
