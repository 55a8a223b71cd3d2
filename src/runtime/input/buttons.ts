/** A device's part of one tick's input. */
export interface Buttons<Action> {
  held: readonly Action[];
  pressed: readonly Action[];
}

const UNTOUCHED: Buttons<never> = { held: [], pressed: [] };

export interface ButtonState<Id, Action> {
  /** By whatever is holding each: a key, a finger. */
  down: Map<Id, Action>;
  press: (action: Action) => void;
  /** Takes the presses since the last reading. One that was already let go counts as held this once. */
  read: () => Buttons<Action>;
}

export function createButtonState<Id, Action>(): ButtonState<Id, Action> {
  const down = new Map<Id, Action>();
  const presses: Action[] = [];
  return {
    down,
    press: (action) => void presses.push(action),
    read() {
      if (down.size + presses.length === 0) return UNTOUCHED;
      const pressed = presses.splice(0);
      return { held: [...down.values(), ...pressed], pressed };
    },
  };
}
