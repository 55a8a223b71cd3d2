import { beforeEach, expect, it, vi } from 'vitest';
import { createPadReader } from '../../../src/runtime/input/gamepad.ts';

const AT_REST = { held: [], pressed: [], stick: 0 };
let slots;

const pad = ({ x = 0, down = [], mapping = 'standard' }) => ({
  index: 1,
  mapping,
  axes: [x, 0],
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

beforeEach(() => {
  slots = [null, null];
  vi.stubGlobal('navigator', { getGamepads: () => slots });
});

it('finds a pad after an empty slot, and lets go when it is unplugged', () => {
  const read = createPadReader();
  slots[1] = pad({ x: -0.9, down: [0, 15] });
  expect(read()).toMatchObject({ held: ['confirm', 'right', 'stick-left'], stick: -1 });
  slots[1] = null;
  expect(read()).toEqual(AT_REST);
});

it('ignores drift', () => {
  slots[1] = pad({ x: -0.2 });
  expect(createPadReader()()).toEqual(AT_REST);
});

it('trusts an unknown device only once its axes have been centred', () => {
  const read = createPadReader();
  const readings = [-1, 0, -1].map((x) => {
    slots[1] = pad({ x, mapping: '', down: [14] });
    return read().stick;
  });
  expect(readings).toEqual([0, 0, -1]);
});

it('reads nothing where gamepads are missing', () => {
  vi.stubGlobal('navigator', {});
  expect(createPadReader()()).toEqual(AT_REST);
});

it('reports a trembling stick once, and a button held from before not at all', () => {
  slots[1] = pad({ down: [0] });
  const read = createPadReader();
  const presses = [0.6, 0.5, 0.6, 0.5, 0, -1].flatMap((x) => {
    slots[1] = pad({ x, down: [0] });
    return read().pressed;
  });
  expect(presses).toEqual(['stick-right', 'stick-left']);
});

it('reads the hat of an unknown pad as its d-pad, once it has been seen at rest', () => {
  const read = createPadReader();
  const readings = [0, 9 / 7, -1, -3 / 7, 1 / 7, 3 / 7, 23 / 7].map((hat) => {
    slots[1] = { ...pad({ mapping: '' }), axes: [...Array(9).fill(0), hat] };
    return read().held;
  });
  expect(readings).toEqual([[], [], ['up'], ['right'], ['down'], ['down', 'left'], []]);
});

it('a pad with stuck buttons and a stuck stick takes nothing from the one in use', () => {
  slots[0] = { ...pad({ x: -1, down: [0, 14] }), index: 0 };
  const read = createPadReader();
  slots[1] = pad({ x: 1, down: [0] });
  expect(read()).toEqual({ held: ['confirm', 'stick-right'], pressed: ['confirm', 'stick-right'], stick: 1 });
  slots[1] = pad({});
  expect(read()).toEqual(AT_REST);
});

it('a device that takes a trusted pad’s slot is not trusted for it', () => {
  slots[1] = { ...pad({ mapping: '' }), id: 'pad' };
  const read = createPadReader();
  slots[1] = { ...pad({ mapping: '', x: -1 }), id: 'pedals' };
  expect(read()).toEqual(AT_REST);
});
