import { KINDS, TRAITS, type Kind } from './kinds.ts';
import { TOOL_PRICES, TOOLS, type Tool } from './tools.ts';

/** What the shop sells. */
export const WARES = [...KINDS, ...TOOLS] as const;

export type Ware = Kind | Tool;

/** What a farmer owns. */
interface Belongings {
  kinds: readonly Kind[];
  tools: Record<Tool, number>;
}

export function isKind(ware: Ware): ware is Kind {
  return ware in TRAITS;
}

/** A kind has one level, and a tool several. */
export function levelOf(ware: Ware, { kinds, tools }: Belongings): number {
  return isKind(ware) ? Number(kinds.includes(ware)) : tools[ware];
}

/** What it costs to go up from a level. Undefined at the top. */
export function priceAt(ware: Ware, level: number): number | undefined {
  return (isKind(ware) ? [TRAITS[ware].price] : TOOL_PRICES[ware])[level];
}

/** The shop starts with this many kinds, one of which she has. */
const FIRST_KINDS = 3;

/** What the shop has brought out: all that she owns or could ever have bought, and the next flower to save for. */
export function stockOf(belongings: Belongings, bestPurse: number): Ware[] {
  const isOut = (ware: Ware) => levelOf(ware, belongings) > 0 || (priceAt(ware, 0) ?? 0) <= bestPurse;
  const kinds = Math.max(KINDS.findLastIndex(isOut) + 2, FIRST_KINDS);
  return [...KINDS.slice(0, kinds), ...TOOLS.filter(isOut)];
}
