import { leastBy } from '../../sim/lists.ts';
import { closestTo, treeOf } from '../dom.ts';
import type { Direction } from './gamepad.ts';

const AXES: Record<Direction, [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
/** A control straight ahead beats a nearer one off to the side. */
const SIDEWAYS_COST = 3;

/** What is pressed by a click. A button with an action is a key of the game, which the loop reads. */
const PRESSABLE = 'button:not([data-action]), a[href]';
const CONTROL = `${PRESSABLE}, input:not([hidden])`;

function reachable(root: HTMLElement, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)].filter((element) => !element.closest('[inert]'));
}

const controlsIn = (root: HTMLElement) => reachable(root, CONTROL);

export function isReachable(element: Element | null): element is HTMLElement {
  return element !== null && element.isConnected && element.matches(CONTROL) && !element.closest('[inert]');
}

/** The button or link that an event fell on. */
export function controlAt(target: EventTarget | null): HTMLElement | null {
  return closestTo(target, PRESSABLE);
}

/** The control that is marked `data-shortcut` with this name. */
export function shortcutControl(root: HTMLElement, name: string): HTMLElement | undefined {
  return reachable(root, `[data-shortcut="${name}"]`)[0];
}

export function focusedControl(root: HTMLElement): HTMLElement | undefined {
  return controlsIn(root).find((control) => control === treeOf(root).activeElement);
}

/** The control that a screen starts on, marked `data-main`. */
export function mainControl(root: HTMLElement): HTMLElement | undefined {
  return reachable(root, '[data-main]')[0];
}

/** Brings a control towards the middle of `scroller`. `scrollIntoView` would scroll the host's page too. */
export function reveal(control: HTMLElement, scroller: HTMLElement): void {
  // Offsets, because a panel may still be rising into place.
  let top = 0;
  let each: HTMLElement | null = control;
  for (; each && each !== scroller; each = each.offsetParent as HTMLElement | null) top += each.offsetTop;
  scroller.scrollTop = top - (scroller.clientHeight - control.offsetHeight) / 2;
}

/** The control that lies next from the focused one, as the eye sees it, of those that `isOpen` allows. */
export function controlToward(
  root: HTMLElement,
  direction: Direction,
  isOpen: (control: HTMLElement) => boolean,
): HTMLElement | undefined {
  const current = focusedControl(root);
  if (!current) return mainControl(root) ?? controlsIn(root)[0];

  const from = current.getBoundingClientRect();
  const [axisX, axisY] = AXES[direction];
  // Beside a picture of the arrow keys, trying them must not change what Space does.
  if (axisX && current.matches('[data-stays]')) return undefined;
  const candidates = controlsIn(root)
    .filter(isOpen)
    .flatMap((control) => {
      const to = control.getBoundingClientRect();
      const x = to.left + to.width / 2 - (from.left + from.width / 2);
      const y = to.top + to.height / 2 - (from.top + from.height / 2);
      const ahead = x * axisX + y * axisY;
      const aside = axisX ? Math.abs(y) : Math.abs(x);
      const isBeyond = ahead > (axisX ? from.width : from.height) / 2;
      return isBeyond ? [{ control, cost: ahead + aside * SIDEWAYS_COST }] : [];
    });
  return leastBy(candidates, ({ cost }) => cost)?.control;
}
