import { clamp } from '../../sim/math.ts';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** The stick also counts as four buttons. */
export const PAD_BUTTONS = [
  'left',
  'right',
  'up',
  'down',
  'stick-left',
  'stick-right',
  'stick-up',
  'stick-down',
  'confirm',
  'back',
  'west',
  'north',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'pause',
] as const;

export type PadButton = (typeof PAD_BUTTONS)[number];

export interface PadState {
  held: PadButton[];
  /** Down now, and not at the last reading. */
  pressed: PadButton[];
  /** From -1 (left) to 1, and exactly 0 at rest. */
  stick: number;
}

/** By their numbers in the standard mapping. Unknown pads mostly agree, except on the d-pad. */
const ANY_PAD: [number, PadButton][] = [
  [0, 'confirm'],
  [1, 'back'],
  [2, 'west'],
  [3, 'north'],
  [4, 'leftBumper'],
  [5, 'rightBumper'],
  [6, 'leftTrigger'],
  [7, 'rightTrigger'],
  [9, 'pause'],
];
const STANDARD_PAD: [number, PadButton][] = [
  ...ANY_PAD,
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

/** A worn stick neither rests at 0 nor reaches 1. */
const DRIFT = 0.25;
const FULL_TILT = 0.85;
/** The stick presses at one tilt and lets go at a smaller one, so that a trembling thumb presses once. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.2;

const AT_REST: PadState = { held: [], pressed: [], stick: 0 };

/** Returns a function that reads all connected pads as one, so any of them can play. */
export function createPadReader(): () => PadState {
  // Pedals and throttles rest at -1, so an unknown device's axes count only once they have been seen centred.
  const seenCentred = new Set<number>();
  let before: PadButton[] = [];

  function read(): PadState {
    const pads = connectedPads();
    if (pads.length + before.length === 0) return AT_REST;

    const held: PadButton[] = [];
    let [stickX, stickY] = [0, 0];
    for (const pad of pads) {
      const isStandard = pad.mapping === 'standard';
      for (const [index, button] of isStandard ? STANDARD_PAD : ANY_PAD) {
        if (pad.buttons[index]?.pressed) held.push(button);
      }
      const [x, y] = [tilt(pad.axes[0]), tilt(pad.axes[1])];
      if (x === 0 && y === 0) seenCentred.add(pad.index);
      if (isStandard || seenCentred.has(pad.index)) [stickX, stickY] = [stickX || x, stickY || y];
    }

    const leaning = stickButton(stickX, stickY);
    const needed = before.includes(leaning) ? RELEASE_TILT : PRESS_TILT;
    if (Math.max(Math.abs(stickX), Math.abs(stickY)) >= needed) held.push(leaning);

    const pressed = held.filter((button) => !before.includes(button));
    before = held;
    return { held, pressed, stick: stickX };
  }

  // A button that is already down, such as the one that started the run, is not a press.
  read();
  return read;
}

function stickButton(x: number, y: number): PadButton {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'stick-left' : 'stick-right';
  return y < 0 ? 'stick-up' : 'stick-down';
}

function tilt(axis = 0): number {
  const amount = clamp((Math.abs(axis) - DRIFT) / (FULL_TILT - DRIFT), 0, 1);
  return amount && amount * Math.sign(axis);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing on insecure pages, and forbidden in some frames.
    return [];
  }
}
