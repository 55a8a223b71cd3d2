import { TICKS_PER_SECOND } from '../sim/game.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A longer gap (a stall, a sleeping laptop) is dropped, so the game never fast-forwards. */
export const LONGEST_FRAME_MS = 100;

/** Calls `frame` once for each frame of the display, until it throws or the returned function is called. */
export function everyFrame(frame: (now: number) => void): () => void {
  let isStopped = false;
  let request = requestAnimationFrame(function next(now) {
    frame(now);
    if (!isStopped) request = requestAnimationFrame(next);
  });
  return () => {
    isStopped = true;
    cancelAnimationFrame(request);
  };
}

interface Loop {
  /** How fast time passes, 1 being full speed. The rules never know. */
  speed: number;
  /** Called first in each frame, with the display's time. */
  onFrame?: (now: number) => void;
  tick: () => void;
  /** `blend` is how far the display is from the previous tick to the latest, from 0 to 1. */
  draw: (blend: number) => void;
  onError: (error: unknown) => void;
}

/** Ticks at a fixed rate, whatever the display's, and draws once a frame. Returns the function that stops it. */
export function startLoop({ speed, onFrame, tick, draw, onError }: Loop): () => void {
  let previous: number | undefined;
  // A still picture shows the latest tick, so starting with one owed carries on from it without a step back.
  let owed = TICK_MS;
  const stop = everyFrame((now) => {
    owed += Math.min(now - (previous ?? now), LONGEST_FRAME_MS) * speed;
    previous = now;
    try {
      onFrame?.(now);
      for (; owed >= TICK_MS; owed -= TICK_MS) tick();
      draw(owed / TICK_MS);
    } catch (error) {
      stop();
      onError(error);
    }
  });
  return stop;
}
