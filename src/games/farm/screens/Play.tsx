import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import type { FarmRun } from '../run.ts';
import { Banner } from './Banner.tsx';
import { Garland } from './Garland.tsx';
import { useGardenRules } from './goals.ts';
import { Hud } from './Hud.tsx';
import { Plots } from './Plots.tsx';
import { Toolbar } from './Toolbar.tsx';

export function Play({ run }: { run: FarmRun }) {
  const { toldIn } = useGardenRules(run);
  return (
    <ScreenLayer label="Garden" className="dda-garden">
      <GameCanvas scene={run} />
      <Plots run={run} />
      {toldIn === 'numbers' ? <Hud run={run} /> : <Garland run={run} />}
      <Toolbar run={run} />
      <Banner run={run} />
    </ScreenLayer>
  );
}
