import { GameCanvas } from '../../../shell/GameCanvas.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { useIsPaused } from '../../../shell/store.ts';
import { useSaveOnStop } from '../../../shell/use-resumable.tsx';
import type { FarmRun } from '../run.ts';
import { Banner } from './Banner.tsx';
import { Hud } from './Hud.tsx';
import { Plots } from './Plots.tsx';
import { Toolbar } from './Toolbar.tsx';

export function Play({ run, isGardening }: { run: FarmRun; isGardening: boolean }) {
  // The loop runs on behind the shop and the results, to carry out what they ask for.
  const isRunning = !(useIsPaused() && isGardening);

  useSaveOnStop(run, isRunning);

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
