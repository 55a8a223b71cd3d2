import type { Input, Point } from '../../sim/game.ts';
import type { Bindings } from './bindings.ts';
import { shareFingers } from './fingers.ts';
import { createPadReader, type PadButton, type PadChoice } from './gamepad.ts';
import { watchKeys } from './keyboard.ts';
import { placeOn, watchPointer } from './pointer.ts';
import { watchScreenButtons } from './screen-buttons.ts';

/** The devices of one seat. One without a keyboard has no keys in its bindings. */
export interface Station<Action> {
  bindings: Bindings<Action>;
  pad: PadChoice;
  hasTouch: boolean;
}

interface ControlOptions<Action> {
  /** Keys count while focus is inside this. */
  root: HTMLElement;
  canvas: HTMLElement;
  stations: readonly Station<Action>[];
  /** Turns fractions of the canvas into the game's units. */
  locate: (point: Point) => Point;
  seatAt: ((point: Point, isTouching: readonly boolean[]) => number) | undefined;
  signal: AbortSignal;
}

/** Listens to every device until `signal` aborts. The returned function gives each seat's input for one tick. */
export function watchControls<Action extends string>(options: ControlOptions<Action>): () => Input<Action>[] {
  const { root, canvas, stations, locate, seatAt, signal } = options;
  const ownerOf = shareFingers({
    root,
    hasTouch: stations.map(({ hasTouch }) => hasTouch),
    choose(event, isTouching) {
      const place = placeOn(canvas, event);
      return seatAt?.(locate(place), isTouching) ?? (place.x < 0.5 ? 0 : 1);
    },
    signal,
  });

  function watchStation({ bindings, pad: chosenPad }: Station<Action>, seat: number): () => Input<Action> {
    const isOwn = (event: PointerEvent) => ownerOf(event) === seat;
    const readKeys = watchKeys(root, bindings.keys, signal);
    const readPointer = watchPointer(canvas, isOwn, signal);
    const readScreen = watchScreenButtons<Action>(root, seat, isOwn, signal);
    const readPad = createPadReader(chosenPad);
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

  const readers = stations.map(watchStation);
  return () => readers.map((read) => read());
}
