import { closestTo, treeOf, windowOf } from '../../runtime/dom.ts';
import { controlToward, focusedControl, mainControl, shortcutControl } from '../../runtime/input/focus.ts';
import {
  createEachPadReader,
  PAD_DIRECTIONS,
  type Direction,
  type Pad,
  type PadButton,
} from '../../runtime/input/gamepad.ts';
import { meaningOf, type KeyMap } from '../../runtime/input/keyboard.ts';
import { everyFrame } from '../../runtime/loop.ts';

/** What a key or a pad button asks of the screens. `escape` is `pause` in a run and `back` outside one. */
export type MenuCommand = Direction | 'confirm' | 'back' | 'pause' | 'escape';

const MENU_KEYS: KeyMap<MenuCommand> = {
  ' ': 'confirm',
  enter: 'confirm',
  escape: 'escape',
  p: 'pause',
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
};

const MENU_PAD: Partial<Record<PadButton, MenuCommand>> = {
  confirm: 'confirm',
  back: 'back',
  pause: 'pause',
  ...PAD_DIRECTIONS,
};

/** By its letter or by its place on the keyboard. */
export function isPauseKey(event: KeyboardEvent): boolean {
  return meaningOf(event, MENU_KEYS) === 'pause';
}

/** Reports each press of a gamepad, with its command if it has one. Returns the function that stops. */
export function watchMenuPad(
  onPress: (press: { button: PadButton; pad: Pad }, command: MenuCommand | undefined) => void,
): () => void {
  const read = createEachPadReader();
  return everyFrame(() => {
    for (const { pad, pressed } of read())
      for (const button of pressed) onPress({ button, pad }, MENU_PAD[button]);
  });
}

/**
 * Turns keys pressed inside `root` into commands, in place of scrolling and the browser's own button presses.
 * `onKey` returns whether the game had a use for the key.
 */
export function watchMenuKeys(
  root: HTMLElement,
  onKey: (event: KeyboardEvent, command: MenuCommand | undefined) => boolean,
  signal: AbortSignal,
): void {
  let isEscapeUsed = false;

  function press(event: KeyboardEvent): void {
    const command = meaningOf(event, MENU_KEYS);
    if (command === 'escape') return;
    if (command) event.preventDefault();
    // A held key may slide a slider, but never presses its way through screens.
    if (!event.repeat || (command && isDirection(command) && isSlider(event.target))) onKey(event, command);
  }

  /** A host's dialog closes on any Esc that it hears. It hears only those that the game has no use for. */
  function escape(event: KeyboardEvent): void {
    if (meaningOf(event, MENU_KEYS) !== 'escape' || !root.contains(treeOf(root).activeElement)) return;
    if (!event.repeat) isEscapeUsed = onKey(event, 'escape');
    if (!isEscapeUsed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function release(event: KeyboardEvent): void {
    // Firefox would press the button again now.
    if (event.key === ' ') event.preventDefault();
  }

  root.addEventListener('keydown', press, { signal });
  root.addEventListener('keyup', release, { signal });
  // Some dialogs listen on the document as the event comes down, and only the window is before that.
  windowOf(root).addEventListener('keydown', escape, { signal, capture: true });
}

export function isDirection(command: MenuCommand): command is Direction {
  return command === 'left' || command === 'right' || command === 'up' || command === 'down';
}

export function pressFocused(root: HTMLElement): void {
  (focusedControl(root) ?? mainControl(root))?.click();
}

/** Presses the control that is marked with this name, if the top screen has one. Returns whether it has. */
export function pressShortcut(root: HTMLElement, name: string): boolean {
  const control = shortcutControl(root, name);
  control?.click();
  return control !== undefined;
}

/** The top screen has only just broken into play, and the keys are still meant for the game. */
export function isDeaf(root: HTMLElement): boolean {
  return root.querySelector('[data-deaf]:not([inert])') !== null;
}

/**
 * Slides the focused slider, or moves focus. Returns whether focus moved. Keys that steer never lead out of a
 * game: only Up reaches the corners, and the host's is shut unless the player `mayLeave`.
 */
export function navigate(root: HTMLElement, direction: Direction, mayLeave: boolean): boolean {
  const control = focusedControl(root);
  const isSideways = direction === 'left' || direction === 'right';
  if (isSlider(control) && isSideways) {
    if (direction === 'left') control.stepDown();
    else control.stepUp();
    control.dispatchEvent(new Event('input', { bubbles: true }));
    return false;
  }
  const isInCorner = (each: HTMLElement | undefined) => Boolean(each?.closest('.dda-corners'));
  // Up cannot lead to the corners from a control that stands between them.
  const isLevelWithCorners = Boolean(control?.matches('[data-by-corners]'));
  const isOpen = (each: HTMLElement) =>
    (mayLeave || !each.closest('.dda-host-corner')) &&
    (!isSideways || isLevelWithCorners || isInCorner(each) === isInCorner(control));
  // Where controls lie over others, the focus keeps to its own `data-area` for as long as that goes on.
  const areaOf = (each: HTMLElement | undefined) => each?.closest<HTMLElement>('[data-area]')?.dataset.area;
  const area = areaOf(control);
  const inArea = area ? controlToward(root, direction, (each) => areaOf(each) === area) : undefined;
  const next = inArea ?? controlToward(root, direction, isOpen);
  next?.focus({ preventScroll: true });
  return next !== undefined;
}

function isSlider(target: EventTarget | null | undefined): target is HTMLInputElement {
  return closestTo(target ?? null, 'input[type=range]') !== null;
}
