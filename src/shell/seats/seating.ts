import { bindingsOf, listOf, withRebindings, type Controls } from '../../runtime/input/bindings.ts';
import type { Station } from '../../runtime/input/controls.ts';
import type { PadChoice } from '../../runtime/input/gamepad.ts';
import type { Seat } from '../../sim/game.ts';
import type { Game } from '../mount/game.ts';
import type { Settings } from '../settings/format.ts';

/** What one seat plays with. */
export interface Devices {
  hasKeys: boolean;
  /** A finger or the mouse. */
  hasTouch: boolean;
  pad: PadChoice;
}

/** Who has joined the first player. */
export interface Partner extends Seat {
  /** Where her prizes go, if she is one of the device's players. */
  storageKey: string | null;
}

export interface Seating {
  /** By seat. */
  devices: readonly Devices[];
  partner: Partner | null;
}

/** A seat, as the screens and the loop know it. */
export interface ShellSeat extends Seat, Devices, Station<string> {
  /** The game's, with this seat's keys and the player's changes. */
  controls: Controls;
  /** Where in the settings those changes are kept. */
  controlsName: string;
}

export type Seats = readonly [ShellSeat, ...ShellSeat[]];

export const ALONE: Seating = { devices: [{ hasKeys: true, hasTouch: true, pad: 'any' }], partner: null };

/** Half of the keyboard, and half of the screen. */
export const HALVES: Devices = { hasKeys: true, hasTouch: true, pad: null };

/** The seats that the props ask for, before anybody has joined. */
export function seatingFor(players: number | undefined, isGentle: boolean): Seating {
  return players === 2 ? { devices: [HALVES, HALVES], partner: { isGentle, storageKey: null } } : ALONE;
}

/** Side by side at one keyboard, each has only her own few keys. */
function withKeys(controls: Controls, keys: Partial<Record<string, readonly string[]>>): Controls {
  return Object.fromEntries(
    listOf(controls).map(([action, control]) => [action, { ...control, keys: keys[action] ?? [] }]),
  );
}

export function seatsOf(
  { devices, partner }: Seating,
  game: Game | undefined,
  changes: Settings['controls'],
  isGentle: boolean,
): Seats {
  const { id = '', controls: usual = {}, seatKeys = [] } = game ?? {};
  const seats = devices.map((own, seat): ShellSeat => {
    const controlsName = partner ? `${id}:${seat + 1}` : id;
    const controls = withRebindings(
      partner ? withKeys(usual, seatKeys[seat] ?? {}) : usual,
      changes[controlsName],
    );
    const bindings = bindingsOf(controls);
    return {
      ...own,
      isGentle: seat > 0 && partner ? partner.isGentle : isGentle,
      controls,
      controlsName,
      bindings: own.hasKeys ? bindings : { ...bindings, keys: {} },
    };
  });
  return seats as [ShellSeat, ...ShellSeat[]];
}
