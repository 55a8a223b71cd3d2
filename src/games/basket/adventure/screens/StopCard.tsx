import { useMemo } from 'react';
import { useShape } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { Button } from '../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../../shell/ui/Stars.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { useBasketWords } from '../../words/index.ts';
import type { Station } from '../journey.ts';
import { planFor } from '../rules/plan.ts';
import { twistOf } from '../stills.ts';
import { goalWords } from '../words.ts';
import { goalIcon, GoalPicture } from './GoalPicture.tsx';
import { Snapshot } from './Snapshot.tsx';

interface StopCardProps {
  station: Station;
  /** The most that she has won here. */
  stars: number;
  onStart: () => void;
  onBack: () => void;
}

/** What a stop asks for, before the first try at it. */
export function StopCard({ station, stars, onStart, onBack }: StopCardProps) {
  const t = useBasketWords();
  const { land, id } = station;
  const name = t(`stops.${id}`);
  const [shape, seats] = [useShape(), useRuleSeats()];
  const { script, targets } = useMemo(() => planFor(station, shape, seats), [station, shape, seats]);
  const words = goalWords(t, script.goal);

  return (
    <ScreenLayer
      label={t('instructions.label')}
      className="dda-centred dda-veil dda-blanket dda-stop dda-stop-card"
    >
      <div className="dda-panel">
        <Title>{name}</Title>
        <ReadAloud words={`${name}. ${words}`} />
        <div className="dda-stop-postcard">
          <Snapshot station={station} take={twistOf} />
        </div>
        <GoalPicture script={script} land={land} />
        <p className="dda-stop-words">{words}</p>
        <ul className="dda-stop-targets">
          {targets.map((target, index) => (
            <li key={index}>
              <Star isWon={stars > index} />
              <span className="dda-unseen">{t('stop.target', { star: index + 1 })}</span>
              <b>{t.number(target)}</b>
              <img src={goalIcon(script.goal, land)} alt="" />
            </li>
          ))}
        </ul>
        <footer>
          <Button icon="left" onClick={onBack}>
            {t('stop.map')}
          </Button>
          <Button icon="play" isMain data-stays onClick={onStart}>
            {t('stop.go')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
