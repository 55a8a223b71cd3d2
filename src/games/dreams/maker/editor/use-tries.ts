import { useState } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import { useRun } from '../../../../shell/play/use-run.ts';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { useTimeout } from '../../../../shell/ui/use-timeout.ts';
import { useCurrentWords } from '../../../../shell/words/use-words.ts';
import type { Seat } from '../../../../sim/game.ts';
import { SOUNDS } from '../../audio/effects.ts';
import type { DreamRun } from '../../run.ts';
import { loadTrial, type TrialResult } from '../../trial-run.ts';
import { DREAMS_WORDS } from '../../words/index.ts';
import { build } from '../plan/build.ts';
import type { Plan } from '../plan/plan.ts';
import type { Bench } from './bench.ts';
import { extendTrail } from './trail.ts';
import { createTry } from './tries.ts';

export type OnFinished = (plan: Plan, result: TrialResult, seats: readonly Seat[]) => void;

/** From reaching the way out to being back at the bench. */
const CHEER_MS = 3000;

/** Plays the room on the bench, and leaves the trail of each try on it. */
export function useTries(bench: Bench, named: (plan: Plan) => Plan, onFinished: OnFinished) {
  const shell = useShell();
  const words = useCurrentWords(DREAMS_WORDS);
  const seats = useRuleSeats();
  const { run, start, end } = useRun<DreamRun>();
  /** The latest try has reached the way out. */
  const [isOver, setIsOver] = useState(false);

  async function load(from: 'here' | 'start'): Promise<DreamRun> {
    bench.lift();
    const plan = named(bench.plan());
    const { state, isWhole } = createTry(
      build(plan).room,
      seats,
      from === 'here' ? bench.camera.seen() : undefined,
    );
    const trail = bench.newTrail();

    function onFinish(result: TrialResult): void {
      shell.speaker.play(SOUNDS.celebrated);
      shell.announce(bench.outputs.words()('maker.announcements.wayOut'));
      if (isWhole) onFinished(plan, result, seats);
      setIsOver(true);
    }

    const loaded = await loadTrial({ state, shell, words, onFinish });
    setIsOver(false);
    return {
      ...loaded,
      tick(inputs, speed) {
        loaded.tick(inputs, speed);
        extendTrail(trail, state);
      },
    };
  }

  function make(): void {
    const place = bench.marks.trail?.end;
    if (place) bench.camera.reveal(place, 2);
    end();
  }

  useTimeout(isOver && run, CHEER_MS, make);

  return { run, isOver, play: (from: 'here' | 'start') => start(() => load(from)), make };
}
