import { shallow } from 'zustand/vanilla/shallow';
import type { Input, Point } from '../sim/game.ts';
import type { Camera, Painter, Size } from './canvas/painter.ts';
import type { Pictures } from './canvas/pictures.ts';
import { watchStrain } from './canvas/strain.ts';
import { manageSurface } from './canvas/surface.ts';
import type { Bindings } from './input/bindings.ts';
import { watchControls } from './input/controls.ts';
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
  /** Frames the game in a canvas of this many pixels. */
  camera: (size: Size) => Camera;
  tick: (input: Input<Action>, speed: number) => void;
  draw: (painter: Painter, frame: Frame) => void;
}

interface Mount {
  root: HTMLElement;
  canvas: HTMLCanvasElement;
  onError: (error: unknown) => void;
}

interface Options<Action> {
  /** Input is heard only while running, so nothing pressed before a pause is still held after it. */
  isRunning: boolean;
  bindings: Bindings<Action>;
  speed: number;
  isCalm: boolean;
}

export interface ShownScene<Action> {
  /** Does nothing if the options are as they were. */
  configure: (options: Options<Action>) => void;
  destroy: () => void;
}

/** Keeps a scene's picture on a canvas, and plays it when told to. */
export function showScene<Action extends string>(scene: Scene<Action>, mount: Mount): ShownScene<Action> {
  const { root, canvas, onError } = mount;
  const shown = new AbortController();
  const surface = manageSurface({ canvas, pictures: scene.pictures, onWiped: repaint, signal: shown.signal });
  let running = new AbortController();
  let options: Options<Action> | undefined;

  function draw(blend: number): void {
    surface.paint((painter) => {
      painter.aim(scene.camera(canvas));
      scene.draw(painter, { blend, isCalm: options?.isCalm ?? false });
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

  return {
    configure(next) {
      if (shallow(options, next)) return;
      options = next;
      running.abort();
      if (!next.isRunning) return;
      running = new AbortController();
      const { bindings, speed } = next;
      const readInput = watchControls({ root, canvas, bindings, locate, signal: running.signal });
      const tick = () => scene.tick(readInput(), speed);
      const stop = startLoop({ speed, onFrame: watchStrain(surface.coarsen), tick, draw, onError });
      running.signal.addEventListener('abort', stop);
    },
    destroy() {
      running.abort();
      shown.abort();
    },
  };
}
