import { createContext, use, useMemo } from 'react';
import type { Seat } from '../../sim/game.ts';
import { useShell, useShellState, type Device } from '../mount/store.ts';
import type { ShellSeat } from './seating.ts';

/** The seat that the prompts and on-screen keys inside belong to. Outside one, prompts are the first seat's. */
export const SeatContext = createContext<number | null>(null);

export function useSeat(): ShellSeat {
  const { seats } = useShell();
  // A seat's HUD outlasts her leaving by a tick.
  return seats[use(SeatContext) ?? 0] ?? seats[0];
}

/** Of the seat's own devices, the one last used. */
export function useSeatDevice(): Device {
  const { hasKeys, hasTouch, pad } = useSeat();
  const used = useShellState((state) => state.device);
  if (pad === 'any' || (hasKeys && hasTouch && used !== 'gamepad')) return used;
  if (pad) return 'gamepad';
  return hasKeys ? 'keyboard' : 'touch';
}

/** The seats as the rules know them. It is the same list until somebody joins, leaves or changes her level. */
export function useRuleSeats(): readonly Seat[] {
  const [isGentle = false, isPartnerGentle] = useShell().seats.map((seat) => seat.isGentle);
  return useMemo(
    () => (isPartnerGentle === undefined ? [{ isGentle }] : [{ isGentle }, { isGentle: isPartnerGentle }]),
    [isGentle, isPartnerGentle],
  );
}
