import type { Binding } from '../../runtime/input/bindings.ts';
import type { PadButton } from '../../runtime/input/gamepad.ts';
import type { ShellWords } from '../words/index.ts';

/** What is printed on the button, in any language. */
const PAD_LETTERS = {
  confirm: 'A',
  back: 'B',
  west: 'X',
  north: 'Y',
  leftBumper: 'LB',
  rightBumper: 'RB',
  leftTrigger: 'LT',
  rightTrigger: 'RT',
} satisfies Partial<Record<PadButton, string>>;

const NAMED_KEYS = [
  'space',
  'enter',
  'escape',
  'shift',
  'backspace',
  'delete',
  'insert',
  'home',
  'end',
  'pageup',
  'pagedown',
  'arrowleft',
  'arrowright',
  'arrowup',
  'arrowdown',
] as const;

const isLettered = (button: PadButton): button is keyof typeof PAD_LETTERS => button in PAD_LETTERS;

function buttonName(t: ShellWords, button: PadButton): string {
  return isLettered(button) ? PAD_LETTERS[button] : t(`gamepad.${button}`);
}

function keyName(t: ShellWords, key: string): string {
  const named = NAMED_KEYS.find((each) => each === (key === ' ' ? 'space' : key));
  // The capital of ß is two letters, which no key shows.
  return named ? t(`keys.${named}`) : key.replace(/^[^ß]/u, (first) => first.toUpperCase());
}

/** A key or a gamepad button, in words. */
export function nameOf(t: ShellWords, device: keyof Binding, name: string): string {
  return device === 'pad' ? buttonName(t, name as PadButton) : keyName(t, name);
}
