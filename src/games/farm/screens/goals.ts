import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { clamp } from '../../../sim/math.ts';
import { GARDEN_RULES } from '../rules/modes.ts';
import type { Goals } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';

export function useGardenRules(run: FarmRun) {
  return useStore(run.hud, (hud) => GARDEN_RULES[hud.gardenMode]);
}

export function useGoals(run: FarmRun): Goals {
  return useStore(
    run.hud,
    useShallow((hud) => hud.goals),
  );
}

/** From 0 to 1. Each star gets a third, so the first never looks like a sliver. */
export function shareOfGoals(earned: number, goals: Goals): number {
  const thirds = goals.map((goal, index) => {
    const from = goals[index - 1] ?? 0;
    return clamp((earned - from) / (goal - from), 0, 1);
  });
  return thirds.reduce((sum, third) => sum + third) / goals.length;
}
