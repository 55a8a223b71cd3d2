import { useEffect } from 'react';
import type { Save } from '../../../runtime/saves.ts';
import { GameCanvas } from '../../../shell/GameCanvas.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { useIsPaused } from '../../../shell/store.ts';
import { LAND_NAMES } from '../lands.ts';
import type { BasketRun } from '../run.ts';
import { withScore, type Progress } from '../save.ts';
import { Hud } from './Hud.tsx';

interface PlayProps {
  run: BasketRun;
  updateProgress: Save<Progress>['update'];
}

export function Play({ run, updateProgress }: PlayProps) {
  const isPaused = useIsPaused();

  // A best is saved as it is set, so it counts however the run ends: game over, quitting or a closed tab.
  useEffect(
    () =>
      run.hud.subscribe(({ score }, before) => {
        const isNewBest = score > run.bestBefore && score > before.score;
        if (isNewBest) updateProgress((progress) => withScore(progress, run.land, score));
      }),
    [run, updateProgress],
  );

  return (
    <Screen label={LAND_NAMES[run.land]} className="dda-play">
      <GameCanvas scene={run} isRunning={!isPaused} />
      <Hud run={run} />
    </Screen>
  );
}
