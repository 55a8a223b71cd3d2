import { nextTurn, type ResumableFormat } from '../../../runtime/saves/resumable.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { NO_INPUT } from '../../../sim/game.ts';
import { afterSpending } from '../rules/purse.ts';
import type { FarmState, Mode } from '../rules/state.ts';
import type { FarmRun } from '../run.ts';

/** The garden whose sparkles pay for things at home. */
export interface Payer {
  /** The one that waits between waves, or else the one in the save. */
  run: FarmRun | null;
  format: ResumableFormat<FarmState>;
  mode: Mode;
}

export interface Purse {
  sparkles: number;
  /** The most that it has held. The stall goes by this, so that spending takes nothing off its shelves. */
  most: number;
  mode: Mode;
  /** What it holds at this instant, which another tab may just have changed. */
  count: () => number;
  /** At once. A negative amount gives sparkles back. */
  spend: (amount: number) => void;
  /** A payment would outlast the page. */
  isSaved: boolean;
}

export function usePurse({ run, format, mode }: Payer): Purse {
  const saved = useSave(format);
  const running = useHudValue(run, (hud) => hud.purse);
  const isSaved = saved.problem === null;

  if (run) {
    return {
      sparkles: running ?? 0,
      most: run.hud.getState().bestPurse,
      mode: run.hud.getState().gardenMode,
      isSaved,
      count: () => run.hud.getState().purse,
      spend(amount) {
        run.send({ type: 'spend', amount });
        // No canvas ticks the run while she is at home.
        run.tick([NO_INPUT], 1);
      },
    };
  }
  return {
    sparkles: saved.data.state?.purse ?? 0,
    most: Math.max(saved.data.state?.bestPurse ?? 0, saved.data.state?.purse ?? 0),
    mode,
    isSaved,
    count: () => saved.read().state?.purse ?? 0,
    spend(amount) {
      saved.update((stored) => {
        const state = stored.state && afterSpending(stored.state, amount);
        // A new turn stops a tab that is playing this garden from writing its fuller purse back.
        return state ? { ...stored, state, turn: nextTurn(stored) } : stored;
      });
    },
  };
}
