import { NO_INPUT, type Input } from './game.ts';

/**
 * The input of every tick of a run, as plain data. With the state that the run began in, it is the whole run.
 * Each entry is a number of ticks, and for each seat how their input differs from none at all.
 */
export type Recording<Action extends string, Command> = [
  ticks: number,
  ...inputs: Partial<Input<Action, Command>>[],
][];

/** Finer than a thumb can hold a stick. A power of two, so that every step is exact. */
export const STICK_STEPS = 32;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const whole = (value: number) => Math.round(value) + 0;

/** Rounds away what no player can feel, so that a recording is short, and exactly what the rules were given. */
export function quantise<Action extends string, Command>(
  input: Input<Action, Command>,
): Input<Action, Command> {
  const { stick, pointer } = input;
  return {
    ...input,
    stick: whole(stick * STICK_STEPS) / STICK_STEPS,
    pointer: pointer && { x: whole(pointer.x), y: whole(pointer.y) },
  };
}

function withoutBlanks<Action extends string, Command>(
  input: Input<Action, Command>,
): Partial<Input<Action, Command>> {
  const { held, pressed, commands, stick, pointer } = input;
  return {
    ...(held.length > 0 && { held }),
    ...(pressed.length > 0 && { pressed }),
    ...(commands.length > 0 && { commands }),
    ...(stick !== 0 && { stick }),
    ...(pointer && { pointer }),
  };
}

/** Adds one tick. */
export function record<Action extends string, Command>(
  recording: Recording<Action, Command>,
  inputs: readonly Input<Action, Command>[],
): void {
  const parts = inputs.map(withoutBlanks);
  const last = recording.at(-1);
  if (last && JSON.stringify(last.slice(1)) === JSON.stringify(parts)) last[0] += 1;
  else recording.push([1, ...parts]);
}

/** Each tick's inputs, by seat. */
export function* inputsOf<Action extends string, Command>(
  recording: Recording<Action, Command>,
): Generator<Input<Action, Command>[], undefined> {
  for (const [ticks, ...parts] of recording) {
    for (let tick = 0; tick < ticks; tick++) yield parts.map((part) => ({ ...NO_INPUT, ...part }));
  }
}
