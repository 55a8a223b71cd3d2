// @vitest-environment happy-dom
import { beforeEach, expect, it } from 'vitest';
import { watchKeys } from '../../../src/runtime/input/keyboard.ts';

let root, read;

beforeEach(() => {
  root = document.body.appendChild(document.createElement('div'));
  const readKeys = watchKeys(root, { a: 'left', d: 'right' }, new AbortController().signal);
  read = () => readKeys().held;
});

/** Returns whether the game kept the key from the browser. */
const send = (type, key, code, rest) =>
  !root.dispatchEvent(new KeyboardEvent(type, { bubbles: true, key, code, cancelable: true, ...rest }));

it('keeps a tap between two ticks for exactly one', () => {
  send('keydown', 'a', 'KeyA');
  send('keyup', 'a', 'KeyA');
  expect([read(), read()]).toEqual([['left'], []]);
});

it.each([
  ['Caps Lock', 'A', 'KeyA'],
  ['the A of a French keyboard', 'a', 'KeyQ'],
  ['a Russian keyboard', 'ф', 'KeyA'],
  ['a layout with A where D would be', 'a', 'KeyD'],
])('moves left with %s', (_, key, code) => {
  expect(send('keydown', key, code)).toBe(true);
  expect(new Set(read())).toEqual(new Set(['left']));
});

it.each([
  ['its name has changed', () => send('keyup', 'A', 'KeyA')],
  ['Command hid its release', () => send('keyup', 'Meta', 'MetaLeft')],
  ['a context menu hid its release', () => root.dispatchEvent(new Event('contextmenu'))],
])('lets go of a key when %s', (_, release) => {
  send('keydown', 'a', 'KeyA');
  read();
  expect(read()).toEqual(['left']);
  release();
  expect(read()).toEqual([]);
});

it('does not count auto-repeat as a new tap', () => {
  send('keydown', 'a', 'KeyA', { repeat: true });
  send('keyup', 'a', 'KeyA');
  expect(read()).toEqual([]);
});

it('leaves shortcuts and other keys to the browser', () => {
  const shortcuts = ['ctrlKey', 'metaKey', 'altKey'].map((held) =>
    send('keydown', 'd', 'KeyD', { [held]: true }),
  );
  expect([...shortcuts, send('keydown', 'Tab', 'Tab')]).toEqual([false, false, false, false]);
  expect(read()).toEqual([]);
});
