import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import type { RoundName } from '../rules/modes.ts';
import { Landscape } from '../screens/Landscape.tsx';
import { LiveMascot } from '../screens/LiveMascot.tsx';
import { ResultsPanel, type ResultsProps } from '../screens/ResultsPanel.tsx';
import { RunButtons } from '../screens/RunButtons.tsx';
import { useFanfare } from '../screens/use-fanfare.ts';
import { useBasketWords, type BasketWords } from '../words/index.ts';
import crown from './art/crown.svg';
import type { Challenge } from './link.ts';
import { featOf, Figure, Ghosts } from './Rival.tsx';
import { leadOf } from './rules.ts';

function verdictOn(t: BasketWords, round: RoundName, lead: number): { title: string; news: string } {
  if (lead < 0)
    return { title: t('challenge.behind.title'), news: t(`challenge.behind.${round}`, { points: -lead }) };
  const outcome = lead > 0 ? 'ahead' : 'draw';
  return { title: t(`challenge.${outcome}.title`), news: t(`challenge.${outcome}.news`) };
}

/** She and the ghost, side by side. Both are glad, whoever wears the crown. */
export function ChallengeResults({
  challenge,
  run,
  onRestart,
  onQuit,
  onSend,
}: ResultsProps & { challenge: Challenge }) {
  const t = useBasketWords();
  const { backdrop, residents, things } = LAND_ART[run.land];
  const feat = featOf(run);
  const lead = leadOf(run.round, feat, challenge);
  const { title, news } = verdictOn(t, run.round, lead);
  useFanfare(lead >= 0);

  return (
    <ResultsPanel
      run={run}
      className="dda-challenge-results"
      title={title}
      words={`${title} ${news}`}
      isFestive={lead >= 0}
      sendLabel={t('challenge.sendBack')}
      buttons={<RunButtons isMain onRestart={onRestart} onQuit={onQuit} />}
      onSend={onSend}
    >
      <div className="dda-verdict">
        <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
        <div className="dda-contestant">
          {lead >= 0 && <img src={crown} alt={t('challenge.winner')} />}
          <LiveMascot
            mood={lead >= 0 ? 'starry' : 'grinning'}
            hat={HATS[run.land]}
            treats={things.treat.pictures}
          />
          <span className="dda-unseen">{t('challenge.you')}</span>
          <Figure feat={feat} />
        </div>
        <div className="dda-contestant">
          {lead <= 0 && <img src={crown} alt={t('challenge.winner')} />}
          <Ghosts count={challenge.seats.length} isGlad />
          <span className="dda-unseen">{t('challenge.friend')}</span>
          <Figure feat={challenge} />
        </div>
      </div>
      <div className="dda-medals">
        <strong>{news}</strong>
      </div>
    </ResultsPanel>
  );
}
