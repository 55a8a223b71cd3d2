import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { RoundButton } from '../../../shell/ui/Button.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { ICONS } from '../art/icons/index.ts';
import { PETALS, WEATHER_ICONS } from '../art/index.ts';
import { WEATHER_WORDS } from '../names.ts';
import type { FarmHud } from '../rules/hud.ts';
import { mixMultiplier } from '../rules/sparkles.ts';
import { PLOTS } from '../rules/tuning.ts';
import { weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { BetweenWaves } from './BetweenWaves.tsx';
import { useGardenRules } from './goals.ts';
import { HomeBonus } from './HomeBonus.tsx';
import { Keepsake } from './Keepsake.tsx';
import { affordableKind } from './wares.ts';

interface ResultsProps {
  run: FarmRun;
  onAlbum: () => void;
  onPlayAgain: () => void;
}

const STARS_WON = ['One star!', 'Two stars!', 'Three stars!'];
const RETRY = 'Plant again! You keep your sparkles, seeds and tools.';
const STARS_KEPT = 'You keep the stars that you won before.';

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
export function Results({ run, onAlbum, onPlayAgain }: ResultsProps) {
  const hud = useStore(run.hud);
  const { wave, nextWave, endsSeason, earned, goals, stars, bestStars } = hud;
  const [target] = goals;
  const { toldIn, newThings } = useGardenRules(run);
  const hasNumbers = toldIn === 'numbers';
  const isWon = stars > 0;
  // She also goes on from a wave that she has lost, if she had won it before.
  const goesOn = nextWave > wave;
  const next = weatherOf(nextWave);
  const [tipIcon, tip] = tipFor(hud);
  const wonLabel = endsSeason ? 'Finish the season' : 'Next wave';
  const title = isWon ? `Wave ${wave} won!` : 'Not quite!';
  const consolation = goesOn ? STARS_KEPT : RETRY;
  const hasTip = newThings === 'shop' && (stars < 3 || affordableKind(hud) !== undefined);
  const spoken = [
    title,
    isWon ? STARS_WON[stars - 1] : consolation,
    hasTip && tip,
    isWon && !endsSeason && `Next: ${WEATHER_WORDS[next].name}.`,
  ];

  return (
    <ScreenLayer label="Results" className="dda-outdoors dda-finale" interrupts>
      {isWon && <Confetti pictures={PETALS} />}
      <div className="dda-wave-results" data-told-in={toldIn}>
        <Title>{title}</Title>
        <ul aria-label={`${stars} of 3 stars`}>
          {goals.map((goal, index) => (
            <li key={goal}>
              <Star isWon={stars > index} />
              {hasNumbers && <span>{goal}</span>}
            </li>
          ))}
        </ul>
        {hasNumbers && (
          <p className="dda-harvest">
            <img src={ICONS.sparkle} alt="" />
            <b>{earned}</b> <span>{isWon ? 'sparkles' : `of ${target} sparkles`}</span>
          </p>
        )}
        <aside>
          {isWon && !endsSeason && (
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
              <span>{consolation}</span>
            </p>
          )}
          {hasTip && (
            <p>
              <img src={tipIcon} alt="" />
              <span>{tip}</span>
            </p>
          )}
          <HomeBonus run={run} />
        </aside>
        {bestStars.length > 0 && (
          <RoundButton icon="restart" label="Play a wave again" data-play-again onClick={onPlayAgain} />
        )}
        <ReadAloud words={spoken.filter(Boolean).join(' ')} />
      </div>
      <Keepsake run={run} />
      <BetweenWaves run={run} leaveLabel={goesOn ? wonLabel : 'Try again'} onAlbum={onAlbum} />
    </ScreenLayer>
  );
}
