import type { Direction } from './gamepad.ts';

const AXES: Record<Direction, [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
/** A control straight ahead beats a nearer one off to the side. */
const SIDEWAYS_COST = 3;

function reachable(root: HTMLElement, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)].filter((element) => !element.closest('[inert]'));
}

const controlsIn = (root: HTMLElement) =>
  reachable(root, 'button:not([data-action]), a[href], input:not([hidden])');

export function focusedControl(root: HTMLElement): HTMLElement | undefined {
  return controlsIn(root).find((control) => control === document.activeElement);
}

/** The control that a screen starts on, marked `data-main`. */
export function mainControl(root: HTMLElement): HTMLElement | undefined {
  return reachable(root, '[data-main]')[0];
}

/** The control that lies next from the focused one, as the eye sees it. */
export function controlToward(root: HTMLElement, direction: Direction): HTMLElement | undefined {
  const current = focusedControl(root);
  if (!current) return mainControl(root) ?? controlsIn(root)[0];

  const from = current.getBoundingClientRect();
  const [axisX, axisY] = AXES[direction];
  // Beside a picture of the arrow keys, trying them must not change what Space does.
  if (axisX && current.matches('[data-stays]')) return undefined;
  const candidates = controlsIn(root).flatMap((control) => {
    const to = control.getBoundingClientRect();
    const x = to.left + to.width / 2 - (from.left + from.width / 2);
    const y = to.top + to.height / 2 - (from.top + from.height / 2);
    const ahead = x * axisX + y * axisY;
    const aside = axisX ? Math.abs(y) : Math.abs(x);
    const isBeyond = ahead > (axisX ? from.width : from.height) / 2;
    return isBeyond ? [{ control, cost: ahead + aside * SIDEWAYS_COST }] : [];
  });
  return candidates.toSorted((a, b) => a.cost - b.cost)[0]?.control;
}
