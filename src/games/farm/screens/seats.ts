import { use } from 'react';
import { useStore } from 'zustand';
import { isPointing, useShell, useShellState } from '../../../shell/mount/store.ts';
import { SeatContext } from '../../../shell/seats/use-seat.ts';
import type { FarmHud } from '../rules/hud.ts';
import type { Kind } from '../rules/kinds.ts';
import type { FarmRun } from '../run.ts';

/** The seat that this part of the screen is for. */
export const useSeatNumber = () => use(SeatContext) ?? 0;

export const useFarmerCount = (run: FarmRun) => useStore(run.hud, (hud) => hud.farmerModes.length);

export const chosenBy = ({ chosen }: FarmHud, seat: number): Kind => chosen[seat] ?? 'daisy';

/** Whether two are playing by touch or mouse, so that a tap on a plot has to say whose it is. */
export function useSharesScreen(): boolean {
  const pointing = useShell().seats.filter(({ hasTouch }) => hasTouch);
  const isInUse = useShellState(isPointing);
  return pointing.length > 1 && isInUse;
}
