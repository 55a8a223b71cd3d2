import type { FarmHud } from '../rules/hud.ts';
import { KINDS, TRAITS, type Kind } from '../rules/kinds.ts';
import { TOOL_PRICES, type Tool } from '../rules/tools.ts';
import { KIND_WORDS, TOOL_WORDS } from '../words.ts';

export type Ware = Kind | Tool;

export function isKind(ware: Ware): ware is Kind {
  return ware in TRAITS;
}

export function nameOf(ware: Ware): string {
  return isKind(ware) ? KIND_WORDS[ware].name : TOOL_WORDS[ware].name;
}

/** Undefined once there is no more of it to buy. */
export function priceOf(ware: Ware, hud: FarmHud): number | undefined {
  if (!isKind(ware)) return TOOL_PRICES[ware][hud[ware]];
  return hud.kinds.includes(ware) ? undefined : TRAITS[ware].price;
}

/** The cheapest new flower that the purse would buy. */
export function affordableKind(hud: FarmHud): Kind | undefined {
  return KINDS.find((kind) => (priceOf(kind, hud) ?? Infinity) <= hud.sparkles);
}

export function canAffordKind(hud: FarmHud): boolean {
  return affordableKind(hud) !== undefined;
}
