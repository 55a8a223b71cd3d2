import { controlToward, focusedControl, mainControl } from '../runtime/input/focus.ts';
import { createPadReader, type Direction, type PadButton } from '../runtime/input/gamepad.ts';
import { meaningOf, type KeyMap } from '../runtime/input/keyboard.ts';
import { everyFrame } from '../runtime/loop.ts';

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
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  'stick-left': 'left',
  'stick-right': 'right',
  'stick-up': 'up',
  'stick-down': 'down',
};

export function isMenuButton(device: 'keys' | 'pad', name: string): boolean {
  return name in (device === 'keys' ? MENU_KEYS : MENU_PAD);
}

/** Reports each press of a gamepad, with its command if it has one. Returns the function that stops. */
export function watchMenuPad(
  onPress: (button: PadButton, command: MenuCommand | undefined) => void,
): () => void {
  const read = createPadReader();
  return everyFrame(() => {
    for (const button of read().pressed) onPress(button, MENU_PAD[button]);
  });
}

/** Turns keys pressed inside `root` into commands, in place of scrolling and the browser's own button presses. */
export function watchMenuKeys(
  root: HTMLElement,
  obey: (command: MenuCommand) => void,
  signal: AbortSignal,
): void {
  function press(event: KeyboardEvent): void {
    const command = meaningOf(event, MENU_KEYS);
    if (!command) return;
    event.preventDefault();
    // A held key may slide a slider, but never presses its way through screens.
    if (!event.repeat || (isDirection(command) && isSlider(event.target))) obey(command);
  }

  function release(event: KeyboardEvent): void {
    // Firefox would press the button again now.
    if (event.key === ' ') event.preventDefault();
  }

  root.addEventListener('keydown', press, { signal });
  root.addEventListener('keyup', release, { signal });
}

export function isDirection(command: MenuCommand): command is Direction {
  return command === 'left' || command === 'right' || command === 'up' || command === 'down';
}

export function pressFocused(root: HTMLElement): void {
  (focusedControl(root) ?? mainControl(root))?.click();
}

/** Slides the focused slider, or moves focus. Returns whether focus moved. */
export function navigate(root: HTMLElement, direction: Direction): boolean {
  const control = focusedControl(root);
  if (isSlider(control) && (direction === 'left' || direction === 'right')) {
    if (direction === 'left') control.stepDown();
    else control.stepUp();
    control.dispatchEvent(new Event('input', { bubbles: true }));
    return false;
  }
  const next = controlToward(root, direction);
  next?.focus({ preventScroll: true });
  return next !== undefined;
}

function isSlider(target: unknown): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'range';
}
