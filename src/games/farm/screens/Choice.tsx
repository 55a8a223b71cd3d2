import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { isKind } from '../rules/wares.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { WarePicture } from './WarePicture.tsx';
import { nameOf } from './wares.ts';

/** Two big pictures, on either side of the farmer, whom the canvas draws. One press picks, and the next wave begins. */
export function Choice({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const { offer } = useStore(run.hud);
  const title = t(offer.every(isKind) ? 'choice.flower' : 'choice.present');
  const [one = '', other] = offer.map((ware) => nameOf(ware, t));
  const question = other ? t('choice.either', { one, other }) : t('choice.only', { one });
  return (
    <ScreenLayer label={title} className="dda-outdoors dda-farm-choice" interrupts="asked">
      <Title>{title}</Title>
      {offer.map((ware, index) => (
        <Button
          key={ware}
          className="dda-card"
          isMain={index === 0}
          onClick={() => run.send({ type: 'pick', ware })}
        >
          <span className="dda-card-picture">
            <WarePicture ware={ware} isWhole />
          </span>
          <strong>{nameOf(ware, t)}</strong>
        </Button>
      ))}
      <ReadAloud words={`${title} ${question}`} />
    </ScreenLayer>
  );
}
