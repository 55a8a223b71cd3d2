import { useRef, type MouseEvent, type PointerEvent } from 'react';
import { closestTo } from '../../../../runtime/dom.ts';
import { useShell } from '../../../../shell/mount/store.ts';
import { contains, distance } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { footUnder, heldAs, putDown, roomFor } from '../handling.ts';
import { scaleFor } from '../rules/camera.ts';
import type { Home } from '../rules/home.ts';
import { bedBox, WORLD } from '../rules/layout.ts';
import type { Held } from '../view/stage.ts';
import { pan, pointIn } from './looking.ts';
import { thingsOf } from './things.ts';
import { useVisit } from './visit-context.ts';

/** A small finger slides this many pixels as it taps. */
const SLIDE = 26;
/** A finger that has lain still for longer is a resting hand, which drags nothing. */
const RESTING_MS = 2000;

interface Finger {
  /** In pixels: where it landed, and once it drags, where it last was. */
  at: Point;
  landedAt: number;
  control: HTMLElement | null;
  job: 'tap' | 'pan' | 'carry';
}

function hoverOver(point: Point, held: Held, home: Home): Held {
  if (held.type === 'decoration')
    return { ...held, spot: roomFor(home, held, footUnder(point, held.decoration)) ?? held.spot };
  return { ...held, bed: [...home.beds.keys()].find((bed) => contains(bedBox(bed), point)) ?? held.bed };
}

/** Dragging a flower or a decoration carries it, and dragging anything else pans. Neither is the only way. */
export function useDragging(closeBasket: () => void) {
  const { store } = useShell();
  const { visit, home } = useVisit();
  const fingers = useRef(new Map<number, Finger>());
  const dragged = useRef<HTMLElement>(null);

  function onPointerDown(event: PointerEvent<HTMLElement>) {
    if (event.button !== 0) return;
    const control = closestTo(event.target, 'button');
    const at = { x: event.clientX, y: event.clientY };
    fingers.current.set(event.pointerId, { at, landedAt: event.timeStamp, control, job: 'tap' });
    if (control === dragged.current) dragged.current = null;
    if (!control) visit.scene.tap(pointIn(event.currentTarget, event));
  }

  function beginDrag(finger: Finger, event: PointerEvent<HTMLElement>) {
    const thing = thingsOf(home, 1).find(({ key }) => key === finger.control?.dataset.thing)?.thing;
    // A small screen may be all flowers, and she must be able to pan it without moving them.
    const { size } = store.getState();
    const mayCarry = size.width / scaleFor(size) > WORLD.width - 1 || finger.control?.dataset.chosen;
    const held = mayCarry && !visit.store.getState().held ? heldAs(home, thing ?? null) : null;
    finger.job = held ? 'carry' : 'pan';
    dragged.current = finger.control;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (!held) return;
    closeBasket();
    visit.store.setState({ held, chosen: null });
  }

  function onPointerMove(event: PointerEvent<HTMLElement>) {
    const finger = fingers.current.get(event.pointerId);
    const at = { x: event.clientX, y: event.clientY };
    if (finger?.job === 'tap') {
      if (distance(finger.at, at) < SLIDE || event.timeStamp - finger.landedAt > RESTING_MS) return;
      beginDrag(finger, event);
    }
    const { held } = visit.store.getState();
    if (finger?.job === 'pan') {
      const { size } = store.getState();
      pan(visit, size, {
        x: (finger.at.x - at.x) / scaleFor(size),
        y: (finger.at.y - at.y) / scaleFor(size),
      });
      finger.at = at;
    } else if (held && (finger || event.pointerType === 'mouse')) {
      visit.store.setState({ held: hoverOver(pointIn(event.currentTarget, event), held, home) });
    }
  }

  function onLift({ type, pointerId, timeStamp }: PointerEvent) {
    const finger = fingers.current.get(pointerId);
    fingers.current.delete(pointerId);
    const { held } = visit.store.getState();
    if (finger?.job === 'carry' && held && type === 'pointerup') putDown(visit, held);
    const isOnGrass = finger?.job === 'tap' && !finger.control && timeStamp - finger.landedAt < RESTING_MS;
    if (!isOnGrass) return;
    closeBasket();
    visit.store.setState({ chosen: null });
  }

  /** A drag that ends where it began is no tap. */
  function onClickCapture(event: MouseEvent) {
    const control = closestTo(event.target, 'button');
    if (event.detail > 0 && control && control === dragged.current) event.stopPropagation();
  }

  return { onPointerDown, onPointerMove, onPointerUp: onLift, onPointerCancel: onLift, onClickCapture };
}
