import { closestTo } from '../dom.ts';

/** The seat that an on-screen key is marked for, if any. */
export function seatMarkedOn(target: EventTarget | null): number | undefined {
  const mark = closestTo(target, '[data-for-seat]')?.dataset.forSeat;
  return mark === undefined ? undefined : Number(mark);
}

interface FingerOptions {
  root: HTMLElement;
  /** By seat. */
  hasTouch: readonly boolean[];
  /** Decides between seats that all play by touch. */
  choose: (event: PointerEvent, isTouching: readonly boolean[]) => number;
  signal: AbortSignal;
}

/** Gives each finger to a seat as it lands, for as long as it is down. Returns the way to ask whose one is. */
export function shareFingers({ root, hasTouch, choose, signal }: FingerOptions) {
  const owners = new Map<number, number>();
  const touchSeats = [...hasTouch.keys()].filter((seat) => hasTouch[seat]);

  function land(event: PointerEvent): void {
    const isTouching = hasTouch.map((_, seat) => [...owners.values()].includes(seat));
    const seat =
      seatMarkedOn(event.target) ?? (touchSeats.length > 1 ? choose(event, isTouching) : touchSeats[0]);
    if (seat !== undefined) owners.set(event.pointerId, seat);
  }

  root.addEventListener('pointerdown', land, { signal, capture: true });
  for (const end of ['pointerup', 'pointercancel'] as const) {
    root.ownerDocument.addEventListener(end, ({ pointerId }) => owners.delete(pointerId), {
      signal,
      capture: true,
    });
  }
  return ({ pointerId }: PointerEvent) => owners.get(pointerId);
}
