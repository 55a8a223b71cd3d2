import { useEffect, useState } from 'react';
import { connectedPads, isSamePad, type Pad } from '../../runtime/input/gamepad.ts';
import { everyFrame } from '../../runtime/loop.ts';
import { useShell, useShellState } from '../mount/store.ts';
import { isMissing, padOf, withReturnedPads } from './pads.ts';
import type { Devices } from './seating.ts';

const padsNow = (): Pad[] => connectedPads().map(({ index, id }) => ({ index, id }));
const notAmong = (others: readonly Pad[]) => (pad: Pad) => !others.some((other) => isSamePad(pad, other));

/** Pauses when a pad that is in use drops out, and gives it its seat back. Returns the first seat that lacks one. */
export function usePadSeats(): number | null {
  const { store, actions } = useShell();
  const devices = useShellState((state) => state.seating.devices);
  const isInUse = useShellState(({ device, seating }) =>
    seating.partner ? seating.devices.some(padOf) : device === 'gamepad',
  );
  const [connected, setConnected] = useState<readonly Pad[] | null>(null);
  if (!isInUse && connected) setConnected(null);

  useEffect(() => {
    if (!isInUse) return undefined;
    let before = padsNow();
    return everyFrame(() => {
      const now = padsNow();
      const [gone, arrived] = [before.filter(notAmong(now)), now.filter(notAmong(before))];
      before = now;
      if (gone.length + arrived.length === 0) return;
      const { seating } = store.getState();
      const isLost = ({ pad }: Devices) =>
        gone.some((each) => pad === 'any' || (pad && isSamePad(each, pad)));
      if (seating.devices.some(isLost)) actions.pause();
      actions.seat({ ...seating, devices: withReturnedPads(seating.devices, now, arrived) });
      setConnected(now);
    });
  }, [isInUse, store, actions]);

  const seat = connected ? devices.findIndex((each) => isMissing(each, connected)) : -1;
  return seat < 0 ? null : seat;
}
