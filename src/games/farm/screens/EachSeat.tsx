import type { ReactNode } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { SeatContext } from '../../../shell/seats/use-seat.ts';

/** Shows its children once for each seat, as that seat's. */
export function EachSeat({ children }: { children: ReactNode }) {
  return useShell().seats.map(({ controlsName }, seat) => (
    <SeatContext key={controlsName} value={seat}>
      {children}
    </SeatContext>
  ));
}
