import { GameCanvas } from '../../../shell/GameCanvas.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import type { FarmRun } from '../run.ts';
import { Banner } from './Banner.tsx';
import { Hud } from './Hud.tsx';
import { Plots } from './Plots.tsx';
import { Toolbar } from './Toolbar.tsx';

export function Play({ run }: { run: FarmRun }) {
  return (
    <Screen label="Garden" className="dda-garden">
      <GameCanvas scene={run} />
      <Plots run={run} />
      <Hud run={run} />
      <Toolbar run={run} />
      <Banner run={run} />
    </Screen>
  );
}
