import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { useJar } from '../prizes/use-jar.ts';
import { useBasketWords } from '../words/index.ts';
import { Hud, type HudProps } from './Hud.tsx';
import { PicnicHud } from './PicnicHud.tsx';

export function Play({ run, ...marks }: HudProps) {
  const t = useBasketWords();
  useJar(run.hud);
  return (
    <ScreenLayer label={t(`card.themes.${run.land}`)} className="dda-play">
      <GameCanvas scene={run} />
      {run.round === 'picnic' ? <PicnicHud run={run} /> : <Hud run={run} {...marks} />}
    </ScreenLayer>
  );
}
