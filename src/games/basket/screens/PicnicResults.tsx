import { useStore } from 'zustand';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { MEDALS } from '../rules/medals.ts';
import { useBasketWords } from '../words/index.ts';
import { MedalPicture } from './Best.tsx';
import { Landscape } from './Landscape.tsx';
import { Mascot } from './Mascot.tsx';
import { Shares } from './Pair.tsx';
import { Party } from './Party.tsx';
import { Plates } from './Plates.tsx';
import { ResultsPanel, type ResultsProps } from './ResultsPanel.tsx';
import { LandsButton } from './RunButtons.tsx';
import css from './picnic-results.css?inline';

interface PicnicResultsProps extends ResultsProps {
  /** In this land, with this one. */
  picnics: number;
}

export function PicnicResults({ run, picnics, onRestart, onQuit, ...rest }: PicnicResultsProps) {
  const t = useBasketWords();
  const { caught, shares } = useStore(run.hud);
  const { backdrop, residents } = LAND_ART[run.land];
  const newMedal = MEDALS[picnics - 1];
  const news = newMedal ? t(`medals.${newMedal}.won`) : t('picnic.tally', { count: picnics });

  const buttons = (
    <>
      <Button isMain onClick={onRestart}>
        <Mascot className="dda-button-picture" mood="eager" hat={HATS[run.land]} />
        <Icon name="restart" />
        <span>{t('picnic.again')}</span>
      </Button>
      <LandsButton onClick={onQuit}>{t('picnic.newLand')}</LandsButton>
    </>
  );

  return (
    <ResultsPanel
      run={run}
      className="dda-picnic-results"
      title={t('picnic.title')}
      words={`${t('picnic.thanks')} ${news} ${t('picnic.another')}`}
      isFestive
      buttons={buttons}
      {...rest}
    >
      <Styles name="basket-picnic-results">{css}</Styles>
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
              key={medal}
              data-won={picnics > index || undefined}
              data-new={medal === newMedal || undefined}
            >
              <MedalPicture t={t} medal={medal} />
              {picnics > index && <span className="dda-unseen">{t('results.won')}</span>}
            </li>
          ))}
        </ul>
        <strong>{news}</strong>
      </div>
    </ResultsPanel>
  );
}
