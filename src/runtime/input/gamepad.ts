import { clamp } from '../../sim/math.ts';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** The d-pad and the stick, for whatever moves a step at a time. */
export const PAD_DIRECTIONS = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  'stick-left': 'left',
  'stick-right': 'right',
  'stick-up': 'up',
  'stick-down': 'down',
} as const satisfies Partial<Record<PadButton, Direction>>;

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

/** Two pads of one model have the same `id`, and one that is plugged in again may get another `index`. */
export type Pad = Pick<Gamepad, 'index' | 'id'>;

/** The pads that a seat hears. */
export type PadChoice = Pad | 'any' | null;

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

/** Many unknown pads give their d-pad as this axis: eight steps from -1 (up), clockwise to 1, and beyond 1 at rest. */
const HAT_AXIS = 9;
const HAT: PadButton[][] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

/** Reads one pad. It remembers only its own past, so nothing odd about another can affect it. */
function createSingleReader(): (pad: Gamepad) => PadState {
  // Pedals and throttles rest at -1, so an unknown device's axes count only once they have been seen at rest.
  let isStickTrusted = false;
  let isHatTrusted = false;
  let before: PadButton[] = [];

  return ({ mapping, buttons, axes }) => {
    const isStandard = mapping === 'standard';
    const held = (isStandard ? STANDARD_PAD : ANY_PAD)
      .filter(([index]) => buttons[index]?.pressed)
      .map(([, button]) => button);

    const hat = axes[HAT_AXIS] ?? 0;
    isHatTrusted ||= !isStandard && hat > 1;
    if (isHatTrusted) held.push(...(HAT[Math.round(((hat + 1) * (HAT.length - 1)) / 2)] ?? []));

    const tilts = [tilt(axes[0]), tilt(axes[1])] as const;
    isStickTrusted ||= isStandard || tilts.every((each) => each === 0);
    const [x, y] = isStickTrusted ? tilts : [0, 0];
    const leaning = stickButton(x, y);
    const needed = before.includes(leaning) ? RELEASE_TILT : PRESS_TILT;
    if (Math.max(Math.abs(x), Math.abs(y)) >= needed) held.push(leaning);

    const pressed = held.filter((button) => !before.includes(button));
    before = held;
    return { held, pressed, stick: x };
  };
}

/** Returns a function that reads each connected pad by itself. */
export function createEachPadReader(): () => (PadState & { pad: Pad })[] {
  let readers = new Map<string, (pad: Gamepad) => PadState>();

  function read() {
    const pads = connectedPads();
    if (pads.length + readers.size === 0) return [];

    const known = readers;
    readers = new Map();
    return pads.map((pad) => {
      const { index, id } = pad;
      const reader = known.get(`${index} ${id}`) ?? createSingleReader();
      readers.set(`${index} ${id}`, reader);
      return { pad: { index, id }, ...reader(pad) };
    });
  }

  // A button that is already down, such as the one that started the run, is not a press.
  read();
  return read;
}

/** Returns a function that reads a seat's pads as one. */
export function createPadReader(choice: PadChoice = 'any'): () => PadState {
  if (choice === null) return () => AT_REST;
  const readEach = createEachPadReader();
  // A button that stays down or a stick that stays over gives way to a pad that is in use.
  let lead: number | undefined;

  return () => {
    const states = readEach().filter(({ pad }) => choice === 'any' || isSamePad(pad, choice));
    if (states.length === 0) return AT_REST;
    lead = states.find(({ pressed }) => pressed.length > 0)?.pad.index ?? lead;
    const { held, stick } =
      states.find(({ pad }) => pad.index === lead) ?? states.find((state) => state.stick !== 0) ?? AT_REST;
    return { held, stick, pressed: states.flatMap(({ pressed }) => pressed) };
  };
}

export const isSamePad = (a: Pad, b: Pad): boolean => a.index === b.index && a.id === b.id;

function stickButton(x: number, y: number): PadButton {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'stick-left' : 'stick-right';
  return y < 0 ? 'stick-up' : 'stick-down';
}

function tilt(axis = 0): number {
  const amount = clamp((Math.abs(axis) - DRIFT) / (FULL_TILT - DRIFT), 0, 1);
  return amount && amount * Math.sign(axis);
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing on insecure pages, and forbidden in some frames.
    return [];
  }
}
