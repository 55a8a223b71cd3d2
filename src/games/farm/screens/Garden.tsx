import { useEffect } from 'react';
import { GameCanvas } from '../../../shell/GameCanvas.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { useIsPaused } from '../../../shell/store.ts';
import type { FarmRun } from '../run.ts';
import { Banner } from './Banner.tsx';
import { Hud } from './Hud.tsx';
import { Plots } from './Plots.tsx';
import { Toolbar } from './Toolbar.tsx';

export function Garden({ run, isGardening }: { run: FarmRun; isGardening: boolean }) {
  // The loop runs on behind the shop and the results, to carry out what they ask for.
  const isRunning = !(useIsPaused() && isGardening);

  // Whatever stops the loop, be it a pause, a hidden tab or leaving, saves the garden as it stands.
  useEffect(() => (isRunning ? run.save : undefined), [run, isRunning]);

  return (
    <Screen label="Garden" className="dda-garden">
      <GameCanvas scene={run} isRunning={isRunning} />
      <Plots run={run} />
      <Hud run={run} />
      <Toolbar run={run} />
      <Banner run={run} />
    </Screen>
  );
}
