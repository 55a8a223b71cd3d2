import type { Input, Point } from '../../sim/game.ts';
import type { Bindings } from './bindings.ts';
import { createPadReader, type PadButton } from './gamepad.ts';
import { watchKeys } from './keyboard.ts';
import { watchPointer } from './pointer.ts';
import { watchScreenButtons } from './screen-buttons.ts';

interface ControlOptions<Action> {
  /** Keys count while focus is inside this. */
  root: HTMLElement;
  canvas: HTMLElement;
  bindings: Bindings<Action>;
  /** Turns fractions of the canvas into the game's units. */
  locate: (point: Point) => Point;
  signal: AbortSignal;
}

/** Listens to every device until `signal` aborts. The returned function gives the input for one tick. */
export function watchControls<Action extends string>(options: ControlOptions<Action>): () => Input<Action> {
  const { root, canvas, bindings, locate, signal } = options;
  const readKeys = watchKeys(root, bindings.keys, signal);
  const readPointer = watchPointer(canvas, signal);
  const readScreen = watchScreenButtons<Action>(root, signal);
  const readPad = createPadReader();
  const meaning = (button: PadButton) => bindings.pad[button] ?? [];

  function join(keys: readonly Action[], screen: readonly Action[], pad: readonly PadButton[]) {
    return screen.length + pad.length === 0 ? keys : [...keys, ...screen, ...pad.flatMap(meaning)];
  }

  return () => {
    const keys = readKeys();
    const screen = readScreen();
    const pad = readPad();
    const pointer = readPointer();
    return {
      held: join(keys.held, screen.held, pad.held),
      pressed: join(keys.pressed, screen.pressed, pad.pressed),
      commands: [],
      stick: pad.stick,
      pointer: pointer && locate(pointer),
    };
  };
}
