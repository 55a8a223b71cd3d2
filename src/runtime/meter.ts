import { sum } from '../sim/lists.ts';

/** How full a meter is, from 0 to 1. Its targets are evenly spaced along it, so the first is never a sliver. */
export function shareOfTargets(count: number, targets: readonly number[]): number {
  const parts = targets.map((target, index) => {
    const from = targets[index - 1] ?? 0;
    return count >= target ? 1 : Math.max(count - from, 0) / Math.max(target - from, 1);
  });
  return sum(parts) / targets.length;
}
