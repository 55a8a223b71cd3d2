import { useStore } from 'zustand';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { finestOf, MEDALS, medalsWon } from '../rules/medals.ts';
import { POINTS_PER_SECOND, POINTS_PER_TREAT } from '../rules/tuning.ts';
import type { Best } from '../save.ts';
import { MedalPicture } from './Best.tsx';
import { Landscape } from './Landscape.tsx';
import { LiveMascot } from './LiveMascot.tsx';
import { Shares } from './Pair.tsx';
import { ResultsPanel, type ResultsProps } from './ResultsPanel.tsx';
import { RunButtons } from './RunButtons.tsx';
import { useFanfare } from './use-fanfare.ts';

export function Results({ run, toBeat, onRestart, onQuit, onSend }: ResultsProps & { toBeat: Best }) {
  const { score, seconds, treats, shares, longestStreak } = useStore(run.hud);
  const { backdrop, residents, things } = LAND_ART[run.land];
  const isNewBest = score > toBeat.score;
  const wonNow = medalsWon(score, run.ladder);
  const newMedal = wonNow > run.bestBefore.medals ? finestOf(wonNow) : undefined;
  const won = Math.max(wonNow, toBeat.medals);
  const goal = run.ladder[won];
  const isFestive = isNewBest || newMedal !== undefined;
  const words = [
    `Game over! You scored ${score}${shares.length > 1 ? ' together' : ''}.`,
    isNewBest && 'That is a new best!',
    newMedal && `You won the ${newMedal} medal!`,
    'Play again, or choose a new land?',
  ];

  useFanfare(isFestive);

  return (
    <ResultsPanel
      run={run}
      title="Game Over!"
      words={words.filter(Boolean).join(' ')}
      isFestive={isFestive}
      buttons={<RunButtons isMain onRestart={onRestart} onQuit={onQuit} />}
      onSend={onSend}
    >
      <div className="dda-verdict">
        <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
        <LiveMascot
          mood={isFestive ? 'starry' : 'grinning'}
          hat={HATS[run.land]}
          treats={things.treat.pictures.slice(0, treats)}
        />
        <p>
          <b className="dda-outlined">{score}</b>{' '}
          <span data-beaten={isNewBest || undefined}>
            <span>{isNewBest ? 'New best!' : `Best ${toBeat.score}`}</span>
            <SlowNote speed={isNewBest ? run.speedMark.slowest : toBeat.speed} />
          </span>
        </p>
        <Shares shares={shares} />
      </div>

      <dl className="dda-sums">
        <dt>
          <img src={things.treat.pictures[0]} alt="" />
          <span>{`${treats} ${treats === 1 ? 'treat' : 'treats'} × ${POINTS_PER_TREAT}`}</span>
        </dt>
        <dd>{treats * POINTS_PER_TREAT}</dd>
        <dt>
          <Icon name="clock" />
          <span>{`${seconds} seconds × ${POINTS_PER_SECOND}`}</span>
        </dt>
        <dd>{seconds * POINTS_PER_SECOND}</dd>
      </dl>

      <div className="dda-medals">
        <ul>
          {MEDALS.map((medal, index) => (
            <li key={medal} data-won={won > index || undefined} data-new={medal === newMedal || undefined}>
              <MedalPicture medal={medal} />
              {won > index && <Icon name="tick" label="Won" />}
              <span>{` ${run.ladder[index]}`}</span>
            </li>
          ))}
        </ul>
        <p>
          {newMedal && <strong>{`New ${newMedal} medal! `}</strong>}
          {goal && <span>{`${goal - score} more for ${MEDALS[won]}. `}</span>}
          <span>{`Longest streak: ${longestStreak}.`}</span>
        </p>
      </div>
    </ResultsPanel>
  );
}
