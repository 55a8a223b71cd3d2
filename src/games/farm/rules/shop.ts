import type { FarmEvent } from './events.ts';
import { KINDS, type Kind } from './kinds.ts';
import { gardenRulesOf } from './modes.ts';
import type { FarmState } from './state.ts';
import { isKind, levelOf, priceAt, type Ware } from './wares.ts';

/** What was bought is for keeps once the shop has closed. */
export function setShopping(state: FarmState, isShopping: boolean): void {
  state.isShopping = isShopping && gardenRulesOf(state).newThings === 'shop';
  state.hasShopped ||= state.isShopping;
  state.receipt = [];
}

/** A new kind is chosen at once, ready to plant. */
export function addKind(state: FarmState, added: Kind): void {
  state.kinds = KINDS.filter((kind) => kind === added || state.kinds.includes(kind));
  for (const farmer of state.farmers) farmer.chosen = added;
}

export function buy(state: FarmState, ware: Ware, events: FarmEvent[]): void {
  const price = priceAt(ware, levelOf(ware, state));
  if (!state.isShopping || price === undefined || price > state.purse) return;
  state.purse -= price;
  state.receipt.push({ ware, chosen: state.farmers.map(({ chosen }) => chosen) });
  if (isKind(ware)) addKind(state, ware);
  else state.tools[ware] += 1;
  events.push({ type: 'bought' });
}

/** Takes back the latest purchase, and leaves everything as it was before it. */
export function undoPurchase(state: FarmState, events: FarmEvent[]): void {
  const purchase = state.receipt.pop();
  if (!purchase) return;
  const { ware, chosen } = purchase;
  if (isKind(ware)) state.kinds = state.kinds.filter((kind) => kind !== ware);
  else state.tools[ware] -= 1;
  // One who has joined since then takes the first farmer's kind.
  for (const [seat, farmer] of state.farmers.entries()) farmer.chosen = chosen[seat] ?? chosen[0] ?? 'daisy';
  state.purse += priceAt(ware, levelOf(ware, state)) ?? 0;
  events.push({ type: 'refunded' });
}

/** Whether the whole receipt could be undone: all of it is owned, and so is each kind that would be chosen. */
export function isReceiptSound(state: FarmState): boolean {
  return state.receipt.every(({ ware, chosen }, index) => {
    const undone = state.receipt.slice(index).map((purchase) => purchase.ware);
    const isOwned = undone.filter((each) => each === ware).length <= levelOf(ware, state);
    const canChoose = chosen.every((kind) => state.kinds.includes(kind) && !undone.includes(kind));
    return state.isShopping && isOwned && canChoose;
  });
}
