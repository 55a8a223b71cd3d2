import { isSamePad, type Pad } from '../../runtime/input/gamepad.ts';
import type { Devices } from './seating.ts';

export const padOf = ({ pad }: Devices): Pad | null => (pad === 'any' ? null : pad);

export function isMissing(devices: Devices, connected: readonly Pad[]): boolean {
  const pad = padOf(devices);
  return pad !== null && !connected.some((each) => isSamePad(each, pad));
}

/**
 * Gives each seat whose pad has gone one of the pads that have just `arrived`: one of the same model if it can, and
 * never another seat's. A pad that was lying there all along takes no seat.
 */
export function withReturnedPads(
  seats: readonly Devices[],
  connected: readonly Pad[],
  arrived: readonly Pad[],
): Devices[] {
  const seated = seats.flatMap((devices) => padOf(devices) ?? []);
  const free = arrived.filter((pad) => !seated.some((each) => isSamePad(each, pad)));
  const reseat = (devices: Devices, suits: (pad: Pad) => boolean) => {
    const place = isMissing(devices, connected) ? free.findIndex(suits) : -1;
    const [pad] = place < 0 ? [] : free.splice(place, 1);
    return pad ? { ...devices, pad } : devices;
  };
  return seats
    .map((devices) => reseat(devices, ({ id }) => id === padOf(devices)?.id))
    .map((devices) => reseat(devices, () => true));
}
