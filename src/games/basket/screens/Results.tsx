import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useShell } from '../../../shell/mount/store.ts';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { FANFARE } from '../audio/index.ts';
import { medalFor, medalsFor, nextMedal } from '../rules/medals.ts';
import { POINTS_PER_SECOND, POINTS_PER_TREAT } from '../rules/tuning.ts';
import type { BasketRun } from '../run.ts';
import type { Best } from '../save.ts';
import { MedalPicture } from './Best.tsx';
import { Landscape } from './Landscape.tsx';
import { LiveMascot } from './LiveMascot.tsx';
import { Shares } from './Pair.tsx';
import { RunButtons } from './RunButtons.tsx';

/** The fanfare waits for the game-over tune to finish. */
const FANFARE_DELAY_MS = 1500;

interface ResultsProps {
  run: BasketRun;
  toBeat: Best;
  onRestart: () => void;
  onQuit: () => void;
}

export function Results({ run, toBeat, onRestart, onQuit }: ResultsProps) {
  const { speaker } = useShell();
  const { score, seconds, treats, shares, longestStreak } = useStore(run.hud);
  const { backdrop, residents, things } = LAND_ART[run.land];
  const isNewBest = score > toBeat.score;
  const best = Math.max(score, toBeat.score);
  const medal = medalFor(score, shares.length);
  const isNewMedal = medal && toBeat.score < medal.score;
  const goal = nextMedal(best, shares.length);
  const words = [
    `Game over! You scored ${score}${shares.length > 1 ? ' together' : ''}.`,
    isNewBest && 'That is a new best!',
    isNewMedal && `You won the ${medal.name} medal!`,
    'Play again, or choose a new land?',
  ];

  useEffect(() => {
    if (!isNewBest) return undefined;
    const timer = setTimeout(() => speaker.play(FANFARE), FANFARE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isNewBest, speaker]);

  return (
    <ScreenLayer label="Results" className="dda-centred dda-veil dda-results" interrupts>
      {isNewBest && <Confetti pictures={run.scenery.confetti} />}
      <div className="dda-panel">
        <Title>Game Over!</Title>
        <ReadAloud words={words.filter(Boolean).join(' ')} />
        <div className="dda-verdict">
          <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
          <LiveMascot
            mood={isNewBest ? 'starry' : 'grinning'}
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
            {medalsFor(shares.length).map((each) => (
              <li
                key={each.name}
                data-won={best >= each.score || undefined}
                data-new={(isNewMedal && each.name === medal.name) || undefined}
              >
                <MedalPicture medal={each} />
                {best >= each.score && <Icon name="tick" label="Won" />}
                <span>{` ${each.score}`}</span>
              </li>
            ))}
          </ul>
          <p>
            {isNewMedal && <strong>{`New ${medal.name} medal! `}</strong>}
            {goal && <span>{`${goal.score - score} more for ${goal.name}. `}</span>}
            <span>{`Longest streak: ${longestStreak}.`}</span>
          </p>
        </div>

        <footer>
          <RunButtons isMain onRestart={onRestart} onQuit={onQuit} />
        </footer>
      </div>
    </ScreenLayer>
  );
}
