import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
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
