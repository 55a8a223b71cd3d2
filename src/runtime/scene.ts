import type { Input, Point } from '../sim/game.ts';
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
}

export interface ShownScene {
  /** Input is heard only while running, so nothing pressed before a pause is still held after it. */
  setRunning: (isRunning: boolean) => void;
  destroy: () => void;
}

/** Keeps a scene's picture on a canvas, and plays it when told to. */
export function showScene<Action extends string>(scene: Scene<Action>, mount: Mount): ShownScene {
  const { root, canvas, onError } = mount;
  const shown = new AbortController();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const paint = manageSurface({ canvas, pictures: scene.pictures, onWiped: repaint, signal: shown.signal });
  let running: AbortController | null = null;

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

  function locate(point: Point): Point {
    const { scale, x, y } = scene.camera(canvas);
    return { x: (point.x * canvas.width - x) / scale, y: (point.y * canvas.height - y) / scale };
  }

  function setRunning(isRunning: boolean): void {
    if (isRunning === (running !== null)) return;
    running?.abort();
    running = isRunning ? new AbortController() : null;
    if (!running) return;
    const { signal } = running;
    const readInput = watchControls({ root, canvas, bindings: scene.bindings, locate, signal });
    signal.addEventListener('abort', startLoop({ tick: () => scene.tick(readInput()), draw, onError }));
  }

  return {
    setRunning,
    destroy() {
      setRunning(false);
      shown.abort();
    },
  };
}
