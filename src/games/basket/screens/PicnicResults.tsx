import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { MEDALS } from '../rules/medals.ts';
import type { BasketRun } from '../run.ts';
import { MedalPicture } from './Best.tsx';
import { Landscape } from './Landscape.tsx';
import { Mascot } from './Mascot.tsx';
import { Shares } from './Pair.tsx';
import { Party } from './Party.tsx';
import { Plates } from './Plates.tsx';
import { LandsButton } from './RunButtons.tsx';

interface PicnicResultsProps {
  run: BasketRun;
  /** In this land, with this one. */
  picnics: number;
  onRestart: () => void;
  onQuit: () => void;
}

export function PicnicResults({ run, picnics, onRestart, onQuit }: PicnicResultsProps) {
  const { caught, shares } = useStore(run.hud);
  const { backdrop, residents } = LAND_ART[run.land];
  const newMedal = MEDALS[picnics - 1];
  const news = newMedal ? `You won the ${newMedal.name} medal!` : `That makes ${picnics} picnics!`;

  return (
    <ScreenLayer label="Results" className="dda-centred dda-veil dda-results dda-picnic-results" interrupts>
      <Confetti pictures={run.scenery.confetti} />
      <div className="dda-panel">
        <Title>Yum, yum!</Title>
        <ReadAloud words={`Yum, yum! Thank you for the picnic. ${news} Shall we have another?`} />
        <div className="dda-verdict">
          <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
          <Party land={run.land} guests={run.scenery.guests} />
          <Shares shares={shares} />
        </div>
        <Plates land={run.land} caught={caught} baskets={shares.length} />
        <div className="dda-medals">
          <ul>
            {MEDALS.map((medal, index) => (
              <li
                key={medal.name}
                data-won={picnics > index || undefined}
                data-new={medal === newMedal || undefined}
              >
                <MedalPicture medal={medal} />
                {picnics > index && <span className="dda-unseen">Won</span>}
              </li>
            ))}
          </ul>
          <strong>{news}</strong>
        </div>
        <footer>
          <Button isMain onClick={onRestart}>
            <Mascot className="dda-button-picture" mood="eager" hat={HATS[run.land]} />
            <Icon name="restart" />
            <span>Again!</span>
          </Button>
          <LandsButton onClick={onQuit}>New land</LandsButton>
        </footer>
      </div>
    </ScreenLayer>
  );
}
