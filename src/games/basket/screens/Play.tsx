import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { LAND_NAMES } from '../lands.ts';
import type { BasketRun } from '../run.ts';
import type { Best } from '../save.ts';
import { Hud } from './Hud.tsx';
import { PicnicHud } from './PicnicHud.tsx';

export function Play({ run, toBeat }: { run: BasketRun; toBeat: Best }) {
  return (
    <ScreenLayer label={LAND_NAMES[run.land]} className="dda-play">
      <GameCanvas scene={run} />
      {run.round === 'picnic' ? <PicnicHud run={run} /> : <Hud run={run} toBeat={toBeat} />}
    </ScreenLayer>
  );
}
