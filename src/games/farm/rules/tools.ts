export const TOOLS = ['boots', 'can', 'charm'] as const;

export type Tool = (typeof TOOLS)[number];

/** The price of each level after the one that a farmer starts with. */
export const TOOL_PRICES: Record<Tool, readonly number[]> = {
  boots: [400, 2500],
  can: [900, 5000],
  charm: [800, 2500, 5000, 8000],
};

// Each by the tool's level.
export const SECONDS_PER_PLOT = [0.42, 0.32, 0.23] as const;
export const DRINK_SIZE = [1, 1.25, 1.5] as const;
export const RARE_ONE_IN = [100, 50, 25, 14, 8] as const;

export function atLevel(values: readonly [number, ...number[]], level: number): number {
  return values[level] ?? values[0];
}
