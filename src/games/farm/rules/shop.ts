import type { FarmEvent } from './events.ts';
import { KINDS, TRAITS, type Kind } from './kinds.ts';
import type { FarmState } from './state.ts';
import { TOOL_PRICES, type Tool } from './tools.ts';

function pay(state: FarmState, price: number | undefined, events: FarmEvent[]): boolean {
  if (!state.isShopping || price === undefined || price > state.purse) return false;
  state.purse -= price;
  events.push({ type: 'bought' });
  return true;
}

/** A new kind is chosen at once, ready to plant. */
export function buyKind(state: FarmState, kind: Kind, events: FarmEvent[]): void {
  if (state.kinds.includes(kind) || !pay(state, TRAITS[kind].price, events)) return;
  state.kinds = KINDS.filter((each) => each === kind || state.kinds.includes(each));
  state.chosen = kind;
}

export function buyTool(state: FarmState, tool: Tool, events: FarmEvent[]): void {
  if (pay(state, TOOL_PRICES[tool][state.tools[tool]], events)) state.tools[tool] += 1;
}
