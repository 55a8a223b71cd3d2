import { useStore } from 'zustand';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { nth } from '../../../sim/lists.ts';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { finestOf, MEDALS, medalsWon } from '../rules/medals.ts';
import { POINTS_PER_SECOND, POINTS_PER_TREAT } from '../rules/tuning.ts';
import type { Best } from '../save.ts';
import { useBasketWords } from '../words/index.ts';
import { MedalPicture } from './Best.tsx';
import { Landscape } from './Landscape.tsx';
import { LiveMascot } from './LiveMascot.tsx';
import { Shares } from './Pair.tsx';
import { ResultsPanel, type ResultsProps } from './ResultsPanel.tsx';
import { RunButtons } from './RunButtons.tsx';
import { useFanfare } from './use-fanfare.ts';

export function Results({ run, toBeat, onRestart, onQuit, ...rest }: ResultsProps & { toBeat: Best }) {
  const t = useBasketWords();
  const { score, seconds, treats, shares, longestStreak } = useStore(run.hud);
  const { backdrop, residents, things } = LAND_ART[run.land];
  const isNewBest = score > toBeat.score;
  const wonNow = medalsWon(score, run.ladder);
  const newMedal = wonNow > run.bestBefore.medals ? finestOf(wonNow) : undefined;
  const won = Math.max(wonNow, toBeat.medals);
  const goal = run.ladder[won];
  const isFestive = isNewBest || newMedal !== undefined;
  const words = [
    t(shares.length > 1 ? 'results.scoredTogether' : 'results.scored', { score }),
    isNewBest && t('results.newBest'),
    newMedal && t(`medals.${newMedal}.won`),
    t('results.whatNext'),
  ];

  useFanfare(isFestive);

  return (
    <ResultsPanel
      run={run}
      title={t('results.title')}
      words={words.filter(Boolean).join(' ')}
      isFestive={isFestive}
      buttons={<RunButtons isMain onRestart={onRestart} onQuit={onQuit} />}
      {...rest}
    >
      <div className="dda-verdict">
        <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
        <LiveMascot
          mood={isFestive ? 'starry' : 'grinning'}
          hat={HATS[run.land]}
          treats={things.treat.pictures.slice(0, treats)}
        />
        <p>
          <b className="dda-outlined">{t.number(score)}</b>{' '}
          <span data-beaten={isNewBest || undefined}>
            <span>{isNewBest ? t('hud.newBest') : t('hud.best', { score: toBeat.score })}</span>
            <SlowNote speed={isNewBest ? run.speedMark.slowest : toBeat.speed} />
          </span>
        </p>
        <Shares shares={shares} />
      </div>

      <dl className="dda-sums">
        <dt>
          <img src={things.treat.pictures[0]} alt="" />
          <span>{t('results.treats', { count: treats, points: POINTS_PER_TREAT })}</span>
        </dt>
        <dd>{t.number(treats * POINTS_PER_TREAT)}</dd>
        <dt>
          <Icon name="clock" />
          <span>{t('results.seconds', { count: seconds, points: POINTS_PER_SECOND })}</span>
        </dt>
        <dd>{t.number(seconds * POINTS_PER_SECOND)}</dd>
      </dl>

      <div className="dda-medals">
        <ul>
          {MEDALS.map((medal, index) => (
            <li key={medal} data-won={won > index || undefined} data-new={medal === newMedal || undefined}>
              <MedalPicture t={t} medal={medal} />
              {won > index && <Icon name="tick" label={t('results.won')} />}
              <span>{` ${t.number(run.ladder[index] ?? 0)}`}</span>
            </li>
          ))}
        </ul>
        <p>
          {newMedal && <strong>{`${t(`medals.${newMedal}.new`)} `}</strong>}
          {goal && <span>{`${t(`medals.${nth(MEDALS, won)}.toGo`, { points: goal - score })} `}</span>}
          <span>{t('results.longestStreak', { count: longestStreak })}</span>
        </p>
      </div>
    </ResultsPanel>
  );
}
