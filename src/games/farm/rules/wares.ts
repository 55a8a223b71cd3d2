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
