/** A knock that rings and dies away: 1 as it lands, and next to nothing half a second later. */
export function wobble(secondsSince: number): number {
  if (secondsSince > 1) return 0;
  const age = Math.max(secondsSince, 0);
  return Math.exp(-age * 7) * Math.cos(age * 24);
}
