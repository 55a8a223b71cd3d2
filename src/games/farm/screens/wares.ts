import { KIND_WORDS, TOOL_WORDS } from '../names.ts';
import type { FarmHud } from '../rules/hud.ts';
import { KINDS, type Kind } from '../rules/kinds.ts';
import { isKind, levelOf, priceAt, type Ware } from '../rules/wares.ts';

export function nameOf(ware: Ware): string {
  return isKind(ware) ? KIND_WORDS[ware].name : TOOL_WORDS[ware].name;
}

/** Undefined once there is no more of it to buy. */
export function priceOf(ware: Ware, hud: FarmHud): number | undefined {
  return priceAt(ware, levelOf(ware, { kinds: hud.kinds, tools: hud }));
}

/** What its latest level cost. */
export function refundOf(ware: Ware, hud: FarmHud): number | undefined {
  return priceAt(ware, levelOf(ware, { kinds: hud.kinds, tools: hud }) - 1);
}

/** The cheapest new flower that the purse would buy. */
export function affordableKind(hud: FarmHud): Kind | undefined {
  return KINDS.find((kind) => (priceOf(kind, hud) ?? Infinity) <= hud.purse);
}

export function canAffordKind(hud: FarmHud): boolean {
  return affordableKind(hud) !== undefined;
}
