import { everyFrame } from '../loop.ts';
import { createPadReader, type PadButton } from './gamepad.ts';

/** A stick presses at one tilt and lets go at a smaller one, so that a trembling thumb presses once. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.2;

/** Reports each new press, for menus; the stick counts as a d-pad. Returns the function that stops it. */
export function watchPadPresses(onPress: (button: PadButton) => void): () => void {
  const read = createPadReader();

  function buttonsDown(before: ReadonlySet<PadButton>): Set<PadButton> {
    const { buttons, stickX, stickY } = read();
    const down = new Set(buttons);
    const isSideways = Math.abs(stickX) >= Math.abs(stickY);
    const sideways = stickX < 0 ? 'left' : 'right';
    const upright = stickY < 0 ? 'up' : 'down';
    const direction = isSideways ? sideways : upright;
    const needed = before.has(direction) ? RELEASE_TILT : PRESS_TILT;
    if (Math.abs(isSideways ? stickX : stickY) >= needed) down.add(direction);
    return down;
  }

  // A button still down from the previous page is not a press on this one.
  let down = buttonsDown(new Set());
  return everyFrame(() => {
    const before = down;
    down = buttonsDown(before);
    for (const button of down) if (!before.has(button)) onPress(button);
  });
}
