import { expect, it, vi } from 'vitest';
import { createState } from '../../src/games/basket/rules/state.ts';
import { step } from '../../src/games/basket/rules/step.ts';
import { startLoop } from '../../src/runtime/loop.ts';
import { stubDisplay } from '../support/display.js';

function spyLoop(speed = 1) {
  const loop = { speed, tick: vi.fn(), draw: vi.fn(), onError: vi.fn() };
  return { ...loop, display: stubDisplay(), stop: startLoop(loop) };
}

it('gives one seed and input sequence the same run at 30, 60 and 144 Hz', () => {
  const [first, ...others] = [30, 60, 144].map((hertz) => {
    const display = stubDisplay();
    const state = createState(7, 'wide');
    const input = () => ({ held: [state.ticks % 100 < 50 ? 'left' : 'right'], stick: 0, pointer: null });
    startLoop({ speed: 1, tick: () => step(state, [input()]), draw() {}, onError: expect.unreachable });
    display.frames(1 + 20 * hertz, hertz);
    // Half a tick more keeps rounding from deciding the last one.
    display.frames(1, 120);
    return state;
  });
  expect(first).toMatchObject({ ticks: 1201, treats: expect.toSatisfy((treats) => treats > 0) });
  expect(others).toEqual([first, first]);
});

it('draws between ticks on a fast display', () => {
  const { display, draw } = spyLoop();
  display.frames(4, 240);
  expect(draw.mock.calls.flat()).toEqual([0, 0.25, 0.5, 0.75].map((blend) => expect.closeTo(blend)));
});

it('ticks half as often at half speed', () => {
  const { display, tick } = spyLoop(0.5);
  display.frames(122);
  expect(tick).toHaveBeenCalledTimes(61);
});

it('does not fast-forward after a long gap', () => {
  const { display, tick } = spyLoop();
  display.frames(2, 1 / 60);
  expect(tick.mock.calls.length).toBeLessThanOrEqual(7);
});

it('stops at an error, and reports it once', () => {
  const { display, tick, onError } = spyLoop();
  const error = new Error('Broken');
  tick.mockImplementation(() => {
    throw error;
  });
  display.frames(5);
  expect(onError.mock.calls).toEqual([[error]]);
  expect(display.pending()).toBe(0);
});

it('leaves no frame behind when stopped from inside one', () => {
  const { display, tick, stop } = spyLoop();
  tick.mockImplementation(stop);
  display.frames(1);
  expect(display.pending()).toBe(0);
});
