import type { FarmHud } from '../rules/hud.ts';
import { KINDS, type Kind } from '../rules/kinds.ts';
import { isKind, levelOf, priceAt, type Ware } from '../rules/wares.ts';
import type { FarmWords } from '../words/index.ts';

export function nameOf(ware: Ware, t: FarmWords): string {
  return t(isKind(ware) ? `kinds.${ware}.name` : `tools.${ware}.name`);
}

/** Undefined once there is no more of it to buy. */
export function priceOf(ware: Ware, hud: FarmHud): number | undefined {
  return priceAt(ware, levelOf(ware, { kinds: hud.kinds, tools: hud }));
}

/** What its latest level cost. */
export function refundOf(ware: Ware, hud: FarmHud): number {
  return priceAt(ware, levelOf(ware, { kinds: hud.kinds, tools: hud }) - 1) ?? 0;
}

/** The cheapest new flower that the purse would buy. */
export function affordableKind(hud: FarmHud): Kind | undefined {
  return KINDS.find((kind) => (priceOf(kind, hud) ?? Infinity) <= hud.purse);
}

export function canAffordKind(hud: FarmHud): boolean {
  return affordableKind(hud) !== undefined;
}
