import type { Input } from './game.ts';
import { STICK_STEPS, type Recording } from './recording.ts';

// A recording as text, which saves and links keep, so the form must never change. `C20GeG9+B` is three entries:
//
//   entry = seat, then `+` and a second seat if there is one, then the ticks if they are more than 1
//   seat  = the held actions as a letter from A, the pressed ones as a letter from a if there are any,
//           and `<` or `>` with a digit in base 36 if the stick leans
//
// A letter stands for four bits, the lowest being the first action. Commands, the pointer and the order of
// presses within one tick are left out.

const HELD = 'ABCDEFGHIJKLMNOP';
const PRESSED = 'abcdefghijklmnop';
const MOST_ACTIONS = 4;
const MOST_SEATS = 2;
const SEAT = '[A-P][b-p]?(?:[<>][1-9a-w])?';

type Part<Action extends string> = Partial<Input<Action>>;

function writeSeat<Action extends string>(
  { held = [], pressed = [], stick = 0 }: Partial<Input<Action, unknown>>,
  actions: readonly Action[],
): string {
  const bitsOf = (list: readonly Action[]) =>
    actions.reduce((bits, action, index) => (list.includes(action) ? bits | (1 << index) : bits), 0);
  const lean = Math.round(Math.min(Math.abs(stick), 1) * STICK_STEPS);
  return (
    HELD.charAt(bitsOf(held)) +
    (bitsOf(pressed) > 0 ? PRESSED.charAt(bitsOf(pressed)) : '') +
    (lean > 0 ? (stick < 0 ? '<' : '>') + lean.toString(36) : '')
  );
}

function readSeat<Action extends string>(text: string, actions: readonly Action[]): Part<Action> {
  const [buttons = '', lean] = text.split(/[<>]/);
  const listOf = (bits: number) => actions.filter((_, index) => bits & (1 << index));
  const held = listOf(HELD.indexOf(buttons.charAt(0)));
  const pressed = listOf(PRESSED.indexOf(buttons[1] ?? 'a'));
  return {
    ...(held.length > 0 && { held }),
    ...(pressed.length > 0 && { pressed }),
    ...(lean && { stick: ((text.includes('<') ? -1 : 1) * parseInt(lean, 36)) / STICK_STEPS }),
  };
}

export function writeRecording<Action extends string>(
  recording: Recording<Action, unknown>,
  actions: readonly Action[],
): string {
  if (actions.length > MOST_ACTIONS) throw new Error(`A recording's text holds ${MOST_ACTIONS} actions.`);
  const entries: { seats: string; ticks: number }[] = [];
  for (const [ticks, ...parts] of recording) {
    if (parts.length < 1 || parts.length > MOST_SEATS)
      throw new Error("A recording's text holds 1 or 2 seats.");
    const seats = parts.map((part) => writeSeat(part, actions)).join('+');
    const last = entries.at(-1);
    // Entries that differed only in what is left out are now one.
    if (last?.seats === seats) last.ticks += ticks;
    else entries.push({ seats, ticks });
  }
  return entries.map(({ seats, ticks }) => (ticks > 1 ? `${seats}${ticks}` : seats)).join('');
}

/** Takes any text. Null if it is not a recording, or is longer than `mostTicks`, past which it is not read. */
export function readRecording<Action extends string>(
  text: string,
  actions: readonly Action[],
  mostTicks: number,
): Recording<Action, never> | null {
  const entry = new RegExp(`(${SEAT})(?:\\+(${SEAT}))?([1-9]\\d{0,8})?`, 'y');
  const recording: Recording<Action, never> = [];
  let total = 0;
  while (entry.lastIndex < text.length) {
    const [, first, second, ticks = 1] = entry.exec(text) ?? [];
    total += Number(ticks);
    if (!first || total > mostTicks) return null;
    const seats = second ? [first, second] : [first];
    recording.push([Number(ticks), ...seats.map((seat) => readSeat(seat, actions))]);
  }
  return recording;
}
