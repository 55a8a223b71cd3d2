import { shallow } from 'zustand/vanilla/shallow';
import { NO_INPUT, type Input, type Point } from '../sim/game.ts';
import type { Projection, Painter, Size } from './canvas/painter.ts';
import type { Pictures } from './canvas/pictures.ts';
import { watchStrain } from './canvas/strain.ts';
import { manageSurface } from './canvas/surface.ts';
import { watchControls, type Station } from './input/controls.ts';
import { placeOn } from './input/pointer.ts';
import { startLoop } from './loop.ts';

export interface Frame {
  /** How far the display is from the previous tick to the latest, from 0 to 1. */
  blend: number;
  /** The player asks for reduced motion. */
  isMotionReduced: boolean;
}

/** What a canvas needs to know to play a game. */
export interface Scene<Action extends string> {
  pictures: Pictures;
  /** Frames the game in a canvas of this many pixels. */
  projection: (size: Size) => Projection;
  /** With an input for each seat. */
  tick: (inputs: readonly Input<Action>[], speed: number) => void;
  draw: (painter: Painter, frame: Frame) => void;
  /** Hears of each tap on the canvas, for the scenery. The rules get theirs through `tick`. */
  tap: (point: Point) => void;
  /**
   * Whose a finger is that lands here, where two seats play by touch. `isTouching` says which have one down already.
   * -1 is nobody's. Without this, each has one half of the screen.
   */
  seatAt?: ((point: Point, isTouching: readonly boolean[]) => number) | undefined;
}

interface Mount {
  root: HTMLElement;
  canvas: HTMLCanvasElement;
  onError: (error: unknown) => void;
}

/**
 * - `playing`: it ticks, and hears the devices.
 * - `covered`: a screen lies over it. It ticks, to carry out that screen's commands, and hears no device.
 * - `paused`, `countingIn`: the picture stays, and nothing ticks or draws.
 */
export type PlayStatus = 'playing' | 'covered' | 'paused' | 'countingIn';

interface Options<Action> {
  status: PlayStatus;
  stations: readonly Station<Action>[];
  speed: number;
  isMotionReduced: boolean;
}

export interface ShownScene<Action> {
  /** Does nothing if the options are as they were. */
  configure: (options: Options<Action>) => void;
  /** For a picture that stands still, when something in it has changed. */
  repaint: () => void;
  destroy: () => void;
}

/** Keeps a scene's picture on a canvas, and plays it when told to. */
export function showScene<Action extends string>(scene: Scene<Action>, mount: Mount): ShownScene<Action> {
  const { root, canvas, onError } = mount;
  const shown = new AbortController();
  const surface = manageSurface({ canvas, pictures: scene.pictures, onWiped: repaint, signal: shown.signal });
  let listening = new AbortController();
  let readInputs: () => Input<Action>[] = () => [];
  let stopLoop: (() => void) | undefined;
  let options: Options<Action> | undefined;

  function draw(blend: number): void {
    surface.paint((painter) => {
      painter.aim(scene.projection(canvas));
      scene.draw(painter, { blend, isMotionReduced: options?.isMotionReduced ?? false });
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
    const { scale, x, y } = scene.projection(canvas);
    return { x: (point.x * canvas.width - x) / scale, y: (point.y * canvas.height - y) / scale };
  }

  function tap(event: PointerEvent): void {
    if (options?.status === 'playing') scene.tap(locate(placeOn(canvas, event)));
  }
  canvas.addEventListener('pointerdown', tap, shown);

  /** Devices are followed through a pause, so that a key or a finger that is held through it counts. */
  function listen(stations: readonly Station<Action>[]): void {
    listening.abort();
    listening = new AbortController();
    readInputs = watchControls({
      root,
      canvas,
      stations,
      locate,
      seatAt: scene.seatAt,
      signal: listening.signal,
    });
  }

  function run(speed: number, tick: () => void): void {
    stopLoop = startLoop({ speed, onFrame: watchStrain(surface.coarsen), tick, draw, onError });
  }

  return {
    configure(next) {
      if (shallow(options, next)) return;
      const { status, stations, speed } = next;
      // Any change of settings brings a new list, and listening afresh would drop the fingers that are down.
      if (JSON.stringify(stations) !== JSON.stringify(options?.stations)) listen(stations);
      options = next;
      stopLoop?.();
      // Nothing is played behind a screen, so the game speed neither applies nor marks the run.
      const idle = stations.map(() => NO_INPUT);
      if (status === 'covered') run(1, () => scene.tick(idle, 1));
      // Something that is seen may have been changed in the pause.
      if (status === 'countingIn') repaint();
      if (status !== 'playing') return;
      // Presses from before now were meant for something else.
      readInputs();
      run(speed, () => scene.tick(readInputs(), speed));
    },
    repaint,
    destroy() {
      stopLoop?.();
      listening.abort();
      shown.abort();
    },
  };
}
