import { isSamePad, type Pad } from '../../runtime/input/gamepad.ts';
import { padOf } from './pads.ts';
import type { Devices } from './seating.ts';

/** By seat: what each has joined with so far. Every function here gives the same list back if nobody joined. */
export type Claims = readonly (Devices | null)[];

export const UNCLAIMED: Claims = [null, null];
const NOTHING: Devices = { hasKeys: false, hasTouch: false, pad: null };

export function claim(claims: Claims, seat: number, devices: Partial<Devices>): Claims {
  return claims[seat] === null
    ? claims.map((each, index) => (index === seat ? { ...NOTHING, ...devices } : each))
    : claims;
}

/** A half of the keyboard takes its own seat, or the other if a pad or a finger has that one. */
export function claimByKey(claims: Claims, half: number): Claims {
  const owner = claims[half];
  return claim(claims, owner && !owner.hasKeys ? claims.indexOf(null) : half, { hasKeys: true });
}

export function claimByPad(claims: Claims, pad: Pad): Claims {
  const isSeated = claims.some((devices) => {
    const own = devices && padOf(devices);
    return own && isSamePad(own, pad);
  });
  return isSeated ? claims : claim(claims, claims.indexOf(null), { pad });
}
