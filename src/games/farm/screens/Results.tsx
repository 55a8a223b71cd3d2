import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { ICONS } from '../art/icons/index.ts';
import { PETALS, WEATHER_ICONS } from '../art/index.ts';
import type { FarmHud } from '../rules/hud.ts';
import { mixMultiplier } from '../rules/sparkles.ts';
import { PLOTS } from '../rules/tuning.ts';
import { goalsOf, SEASON_WAVES, weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { WEATHER_WORDS } from '../words.ts';
import { BetweenWaves } from './BetweenWaves.tsx';
import { affordableKind } from './wares.ts';

interface ResultsProps {
  run: FarmRun;
  onAlbum: () => void;
}

function tipFor(hud: FarmHud): [icon: string, tip: string] {
  if (hud.seeds > 0) return [ICONS.seeds, 'Plant a seed in every plot.'];
  if (affordableKind(hud)) return [ICONS.shop, 'You can afford a new flower. Try the shop!'];
  if (hud.mix < mixMultiplier(Math.min(hud.kinds.length, PLOTS)))
    return [ICONS.mix, 'Grow more kinds together for a bigger bonus.'];
  if (hud.kinds.length > PLOTS)
    return [ICONS.neighbours, 'Choose flowers that suit the weather, and each other.'];
  return [ICONS.can, 'Water each thirsty flower as soon as you can.'];
}

/** A sign that hangs beside the farmer, whom the canvas draws. */
export function Results({ run, onAlbum }: ResultsProps) {
  const hud = useStore(run.hud);
  const { wave, earned, target, stars } = hud;
  const isWon = stars > 0;
  const isLast = isWon && wave === SEASON_WAVES;
  const next = weatherOf(wave + 1);
  const [tipIcon, tip] = tipFor(hud);
  const wonLabel = isLast ? 'Finish the season' : 'Next wave';

  return (
    <ScreenLayer label="Results" className="dda-outdoors dda-finale" interrupts>
      {isWon && <Confetti pictures={PETALS} />}
      <div className="dda-wave-results">
        <Title>{isWon ? `Wave ${wave} won!` : 'Not quite!'}</Title>
        <ul aria-label={`${stars} of 3 stars`}>
          {goalsOf(wave).map((goal) => (
            <li key={goal}>
              <Star isWon={earned >= goal} />
              <span>{goal}</span>
            </li>
          ))}
        </ul>
        <p className="dda-harvest">
          <img src={ICONS.sparkle} alt="" />
          <b>{earned}</b> <span>{isWon ? 'sparkles' : `of ${target} sparkles`}</span>
        </p>
        <aside>
          {isWon && !isLast && (
            <p>
              <img src={WEATHER_ICONS[next]} alt="" />
              <span>
                <strong>{`Next: ${WEATHER_WORDS[next].name}.`}</strong>{' '}
                <span>{WEATHER_WORDS[next].twist}</span>
              </span>
            </p>
          )}
          {!isWon && (
            <p>
              <img src={ICONS.seeds} alt="" />
              Plant again! You keep your sparkles, seeds and tools.
            </p>
          )}
          {(stars < 3 || affordableKind(hud)) && (
            <p>
              <img src={tipIcon} alt="" />
              <span>{tip}</span>
            </p>
          )}
        </aside>
      </div>
      <BetweenWaves run={run} leaveLabel={isWon ? wonLabel : 'Try again'} onAlbum={onAlbum} />
    </ScreenLayer>
  );
}
