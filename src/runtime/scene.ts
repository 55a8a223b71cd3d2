import type { Input } from '../sim/game.ts';
import type { Camera, Painter, Size } from './canvas/painter.ts';
import type { Pictures } from './canvas/pictures.ts';
import { manageSurface } from './canvas/surface.ts';
import { watchControls, type Bindings } from './input/controls.ts';
import { startLoop } from './loop.ts';

export interface Frame {
  /** How far the display is from the previous tick to the latest, from 0 to 1. */
  blend: number;
  /** The player asks for reduced motion. */
  isCalm: boolean;
}

/** What a canvas needs to know to play a game. */
export interface Scene<Action extends string> {
  pictures: Pictures;
  bindings: Bindings<Action>;
  /** Frames the game in a canvas of this many pixels. */
  camera: (size: Size) => Camera;
  tick: (input: Input<Action>) => void;
  draw: (painter: Painter, frame: Frame) => void;
}

interface Mount {
  root: HTMLElement;
  canvas: HTMLCanvasElement;
  onError: (error: unknown) => void;
  signal: AbortSignal;
}

/** Runs the scene, and returns the function that halts it. Input is heard only in between, so none can stick. */
export type Play = () => () => void;

/** Keeps a scene's picture on a canvas until `signal` aborts. */
export function showScene<Action extends string>(scene: Scene<Action>, mount: Mount): Play {
  const { root, canvas, onError, signal } = mount;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const paint = manageSurface({ canvas, pictures: scene.pictures, onWiped: repaint, signal });

  function draw(blend: number): void {
    paint((painter) => {
      painter.aim(scene.camera(canvas));
      scene.draw(painter, { blend, isCalm: reducedMotion.matches });
    });
  }

  function repaint(): void {
    try {
      draw(1);
    } catch (error) {
      onError(error);
    }
  }

  return () => {
    const listening = new AbortController();
    const readInput = watchControls({
      root,
      canvas,
      bindings: scene.bindings,
      signal: listening.signal,
      locate(point) {
        const { scale, x, y } = scene.camera(canvas);
        return { x: (point.x * canvas.width - x) / scale, y: (point.y * canvas.height - y) / scale };
      },
    });
    const stop = startLoop({ tick: () => scene.tick(readInput()), draw, onError });
    return () => {
      stop();
      listening.abort();
    };
  };
}
