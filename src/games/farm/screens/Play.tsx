import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import type { FarmRun } from '../run.ts';
import { Banner } from './Banner.tsx';
import { Hud } from './Hud.tsx';
import { Plots } from './Plots.tsx';
import { Toolbar } from './Toolbar.tsx';

export function Play({ run }: { run: FarmRun }) {
  return (
    <ScreenLayer label="Garden" className="dda-garden">
      <GameCanvas scene={run} />
      <Plots run={run} />
      <Hud run={run} />
      <Toolbar run={run} />
      <Banner run={run} />
    </ScreenLayer>
  );
}
