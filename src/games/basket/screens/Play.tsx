import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { LAND_NAMES } from '../lands.ts';
import { useJar } from '../prizes/use-jar.ts';
import { Hud, type HudProps } from './Hud.tsx';
import { PicnicHud } from './PicnicHud.tsx';

export function Play({ run, ...marks }: HudProps) {
  useJar(run.hud);
  return (
    <ScreenLayer label={LAND_NAMES[run.land]} className="dda-play">
      <GameCanvas scene={run} />
      {run.round === 'picnic' ? <PicnicHud run={run} /> : <Hud run={run} {...marks} />}
    </ScreenLayer>
  );
}
