import { useMemo, useState } from 'react';
import { useShape, useShell } from '../../../../shell/mount/store.ts';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { MENU_SOUNDS } from '../../../../shell/ui/sounds.ts';
import { Star } from '../../../../shell/ui/Stars.tsx';
import { NOT_YET } from '../../prizes/sounds.ts';
import { useBasketWords } from '../../words/index.ts';
import type { Station } from '../journey.ts';
import { planFor } from '../rules/plan.ts';
import { goalIcon } from '../screens/GoalPicture.tsx';
import lock from './art/lock.svg';
import { styleAt, type Spot } from './routes.ts';

interface StopButtonProps {
  station: Station;
  spot: Spot;
  stars: number;
  isOpen: boolean;
  isMain: boolean;
  onChoose: (station: Station) => void;
}

/** A stop on the road: its goal, over its stars or a lock. */
export function StopButton({ station, spot, stars, isOpen, isMain, onChoose }: StopButtonProps) {
  const t = useBasketWords();
  const { speaker } = useShell();
  const [shape, seats] = [useShape(), useRuleSeats()];
  const { goal } = useMemo(() => planFor(station, shape, seats).script, [station, shape, seats]);
  const [rattles, setRattles] = useState(0);
  const stop = t(`stops.${station.id}`);

  function press() {
    speaker.play(isOpen ? MENU_SOUNDS.press : NOT_YET);
    if (isOpen) onChoose(station);
    else setRattles(rattles + 1);
  }

  return (
    <button
      type="button"
      className="dda-round dda-map-stop"
      style={styleAt(spot)}
      data-stop={station.id}
      data-main={isMain || undefined}
      data-big={station.isSetPiece || undefined}
      aria-label={isOpen ? t('map.openStop', { stop, stars }) : t('map.shutStop', { stop })}
      aria-disabled={!isOpen}
      onClick={press}
    >
      <img src={goalIcon(goal, station.land)} alt="" />
      {isOpen ? (
        <span className="dda-map-stars">
          {[0, 1, 2].map((index) => (
            <Star key={index} isWon={stars > index} />
          ))}
        </span>
      ) : (
        <img
          key={rattles}
          className="dda-map-lock"
          data-rattled={rattles > 0 || undefined}
          src={lock}
          alt=""
        />
      )}
    </button>
  );
}
