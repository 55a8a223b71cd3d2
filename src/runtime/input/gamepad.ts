import { clamp } from '../../sim/math.ts';

export type Direction = 'left' | 'right' | 'up' | 'down';
export type PadButton = Direction | 'confirm' | 'back' | 'pause';

export interface PadState {
  buttons: PadButton[];
  /** From -1 to 1, and exactly 0 at rest. */
  stickX: number;
  stickY: number;
}

/** By their numbers in the standard mapping. Unknown pads mostly agree on the first three. */
const ANY_PAD: [number, PadButton][] = [
  [0, 'confirm'],
  [1, 'back'],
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

/** Returns a function that reads all connected pads as one, so any of them can play. */
export function createPadReader(): () => PadState {
  // Pedals and throttles rest at -1, so an unknown device's axes count only once they have been seen centred.
  const seenCentred = new Set<number>();

  return () => {
    const state: PadState = { buttons: [], stickX: 0, stickY: 0 };
    for (const pad of connectedPads()) {
      const isStandard = pad.mapping === 'standard';
      for (const [index, button] of isStandard ? STANDARD_PAD : ANY_PAD) {
        if (pad.buttons[index]?.pressed) state.buttons.push(button);
      }
      const x = tilt(pad.axes[0]);
      const y = tilt(pad.axes[1]);
      if (x === 0 && y === 0) seenCentred.add(pad.index);
      if (isStandard || seenCentred.has(pad.index)) {
        state.stickX ||= x;
        state.stickY ||= y;
      }
    }
    return state;
  };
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
