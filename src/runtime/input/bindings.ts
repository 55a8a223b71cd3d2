import type { PadButton } from './gamepad.ts';
import type { KeyMap } from './keyboard.ts';

/** The keys and gamepad buttons for one action. Prompts name the first of each. */
export interface Binding {
  keys: readonly string[];
  pad: readonly PadButton[];
}

export interface Control extends Binding {
  /** The key of its name in the game's words. With one, it is listed in the settings and can be changed. */
  label?: string;
}

export type Controls<Action extends string = string> = Partial<Record<Action, Control>>;

/** A player's changes to one game's controls, by action. */
export type Rebindings = Record<string, Binding>;

export interface Bindings<Action> {
  keys: KeyMap<Action>;
  pad: Partial<Record<PadButton, Action>>;
}

export function listOf<Action extends string>(controls: Controls<Action>): [Action, Control][] {
  return Object.entries(controls) as [Action, Control][];
}

export function withRebindings<Action extends string>(
  controls: Controls<Action>,
  changes: Rebindings = {},
): Controls<Action> {
  return Object.fromEntries(
    listOf(controls).map(([action, control]) => [action, { ...control, ...changes[action] }]),
  ) as Controls<Action>;
}

/** Turns controls inside out, for looking up what a press means. */
export function bindingsOf<Action extends string>(controls: Controls<Action>): Bindings<Action> {
  const pairs = (device: keyof Binding) =>
    Object.fromEntries(
      listOf(controls).flatMap(([action, control]) => control[device].map((name) => [name, action])),
    );
  return { keys: pairs('keys'), pad: pairs('pad') };
}

/**
 * Gives an action one new key or button. If another action had it, `displaced` is that action, which gets
 * this one's old keys or buttons in exchange when it would otherwise be left with none.
 */
export function rebind(controls: Controls, action: string, device: keyof Binding, name: string) {
  const bindingOf = (each: string): Binding => ({
    keys: controls[each]?.keys ?? [],
    pad: controls[each]?.pad ?? [],
  });
  const namesOf = (each: string): readonly string[] => bindingOf(each)[device];
  const displaced = Object.keys(controls).find((other) => other !== action && namesOf(other).includes(name));
  const changes: Rebindings = { [action]: { ...bindingOf(action), [device]: [name] } };
  if (displaced) {
    const rest = namesOf(displaced).filter((other) => other !== name);
    changes[displaced] = { ...bindingOf(displaced), [device]: rest.length > 0 ? rest : namesOf(action) };
  }
  return { changes, displaced };
}
