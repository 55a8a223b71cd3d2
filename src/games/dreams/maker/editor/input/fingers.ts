import { distance } from '../../../../../sim/box.ts';
import type { Point } from '../../../../../sim/game.ts';
import { clamp } from '../../../../../sim/math.ts';
import type { Bench } from '../bench.ts';
import type { Tool } from '../piece.ts';

/** Fingers that land this close together in time are a pinch. */
const TOGETHER_MS = 350;
/** A resting hand shifts by less than this many pixels. */
const TREMBLE = 22;
/** A finger that lies still for longer is a resting hand, and leaves no mark. */
const LONGEST_PRESS_MS = 3000;
/** A thing that is carried this near an edge slides the room, by up to so many pixels a tick. */
const EDGE = { pixels: 36, speed: 9 };

interface Finger {
  at: Point;
  landed: Point & { time: number };
  hasMoved: boolean;
  /** One at most is `working` or `sliding`, or else two are `pinching`. One that is `resting` may yet pinch. */
  role: 'working' | 'sliding' | 'pinching' | 'resting' | 'ignored';
}

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Tells a stroke from a pinch, and both from a hand that only lies on the glass. Points are in pixels. */
export function createFingers(bench: Bench) {
  const { camera } = bench;
  const down = new Map<number, Finger>();
  const inRole = (...roles: Finger['role'][]) =>
    [...down.values()].filter(({ role }) => roles.includes(role));

  function work(finger: Finger, tool?: Tool): void {
    finger.role = bench.press(camera.cellAt(finger.landed), tool) ? 'working' : 'sliding';
  }

  function pinch(a: Finger, b: Finger): void {
    bench.cancel();
    a.role = b.role = 'pinching';
  }

  return {
    land(id: number, at: Point, time: number, tool?: Tool): void {
      const [other] = inRole('working', 'sliding');
      const finger: Finger = { at, landed: { ...at, time }, hasMoved: false, role: 'resting' };
      down.set(id, finger);
      if (inRole('pinching').length > 0) return;
      if (!other) work(finger, tool);
      else if (time - other.landed.time < TOGETHER_MS) pinch(other, finger);
      else if (!other.hasMoved) {
        // The first has only been lying there.
        bench.cancel();
        Object.assign(other, { role: 'resting', landed: { ...other.at, time: other.landed.time } });
        work(finger, tool);
      } else if (other.role === 'sliding') pinch(other, finger);
      else finger.role = 'ignored';
    },

    move(id: number, at: Point): void {
      const finger = down.get(id);
      if (!finger) return;
      const from = finger.at;
      finger.at = at;
      finger.hasMoved ||= distance(at, finger.landed) > TREMBLE;
      const [other] = inRole('working', 'sliding', 'pinching').filter((each) => each !== finger);
      if (finger.role === 'working') bench.drag(camera.cellAt(at));
      else if (finger.role === 'sliding') camera.slide({ x: at.x - from.x, y: at.y - from.y });
      else if (finger.role === 'pinching' && other) {
        camera.slide({ x: (at.x - from.x) / 2, y: (at.y - from.y) / 2 });
        const spread = (point: Point) => Math.max(distance(point, other.at), TREMBLE);
        camera.zoom(spread(at) / spread(from), between(at, other.at));
      } else if (finger.role === 'resting' && finger.hasMoved && other && other.role !== 'pinching')
        // A slow pinch, whose fingers landed one at a time.
        pinch(finger, other);
    },

    /** With no `time`, the browser took the finger away. */
    lift(id: number, time?: number): void {
      const finger = down.get(id);
      down.delete(id);
      if (finger?.role === 'pinching') for (const other of inRole('pinching')) other.role = 'ignored';
      if (finger?.role !== 'working') return;
      const isMeant = finger.hasMoved || (time !== undefined && time - finger.landed.time < LONGEST_PRESS_MS);
      if (isMeant) bench.lift();
      else bench.cancel();
    },

    tick(): void {
      const [finger] = inRole('working');
      if (!finger?.hasMoved || !bench.stroke()?.held) return;
      const { left, top, right, bottom } = camera.layout().clear;
      const push = (at: number, low: number, high: number) =>
        clamp((clamp(at, low + EDGE.pixels, high - EDGE.pixels) - at) / EDGE.pixels, -1, 1) * EDGE.speed;
      camera.slide({ x: push(finger.at.x, left, right), y: push(finger.at.y, top, bottom) });
      bench.drag(camera.cellAt(finger.at));
    },
  };
}
