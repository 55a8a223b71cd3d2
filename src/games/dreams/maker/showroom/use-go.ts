import { useMemo, useState } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import { useHostCallback } from '../../../../shell/mount/use-host-callback.ts';
import { useRun } from '../../../../shell/play/use-run.ts';
import { useWait } from '../../../../shell/play/use-wait.ts';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { useCurrentWords } from '../../../../shell/words/use-words.ts';
import type { Seat } from '../../../../sim/game.ts';
import { SOUNDS } from '../../audio/effects.ts';
import { createTrial } from '../../rules/trial.ts';
import type { DreamRun } from '../../run.ts';
import { useSeatsAndAssists } from '../../screens/use-seats-and-assists.ts';
import { loadReplay, loadTrial, type TrialResult } from '../../trial-run.ts';
import { DREAMS_WORDS } from '../../words/index.ts';
import { takeOf, type Made } from '../made.ts';
import { build } from '../plan/build.ts';

export type Way = 'play' | 'race' | 'watch';
export type OnFinished = (result: TrialResult, seats: readonly Seat[]) => void;

/** A go at a made room. It never touches the player's dream. */
export function useGo(made: Made | null, onFinished: OnFinished | undefined) {
  const shell = useShell();
  const words = useCurrentWords(DREAMS_WORDS);
  const seats = useRuleSeats();
  const { run, start, end } = useRun<DreamRun & { way: Way }>();
  const [isWaiting, waitFor] = useWait();
  const [ended, setEnded] = useState<{ run: DreamRun; result: TrialResult } | null>(null);
  const report = useHostCallback(onFinished);
  const take = useMemo(() => (made ? takeOf(made) : undefined), [made]);

  const { assists, offersAssists } = useSeatsAndAssists(run?.way === 'watch' ? null : run);

  async function load({ plan }: Made, way: Way) {
    const { room } = build(plan);
    if (way === 'watch' && take)
      return { ...(await loadReplay({ ...take, room, shell, words, onEnd: end })), way };
    const trial = await loadTrial({
      state: createTrial(room, seats),
      shell,
      words,
      rival: way === 'race' ? take : undefined,
      onFinish(result) {
        shell.speaker.play(SOUNDS.celebrated);
        setEnded({ run: loaded, result });
        report(result, seats);
      },
    });
    const loaded = { ...trial, way };
    return loaded;
  }

  return {
    run,
    result: ended && ended.run === run ? ended.result : null,
    hasGhost: take !== undefined,
    assists: offersAssists ? assists : null,
    isWaiting,
    go: (way: Way) => made && start(() => waitFor(load(made, way))),
    end,
  };
}

export type Go = ReturnType<typeof useGo>;
