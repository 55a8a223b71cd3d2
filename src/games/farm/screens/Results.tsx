import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { RoundButton } from '../../../shell/ui/Button.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { ICONS } from '../art/icons/index.ts';
import { PETALS, WEATHER_ICONS } from '../art/index.ts';
import type { FarmHud } from '../rules/hud.ts';
import { mixMultiplier } from '../rules/sparkles.ts';
import { PLOTS } from '../rules/tuning.ts';
import { weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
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

const TIP_ICONS = {
  plant: ICONS.seeds,
  shop: ICONS.shop,
  mix: ICONS.mix,
  suit: ICONS.neighbours,
  water: ICONS.can,
};

const HARVEST_TAGS = {
  b: (figure: ReactNode) => <b>{figure}</b>,
  small: (unit: ReactNode) => <span>{unit}</span>,
};

function tipFor(hud: FarmHud): keyof typeof TIP_ICONS {
  if (hud.seeds > 0) return 'plant';
  if (affordableKind(hud)) return 'shop';
  if (hud.mix < mixMultiplier(Math.min(hud.kinds.length, PLOTS))) return 'mix';
  return hud.kinds.length > PLOTS ? 'suit' : 'water';
}

/** A sign that hangs beside the farmer, whom the canvas draws. */
export function Results({ run, onAlbum, onPlayAgain }: ResultsProps) {
  const t = useFarmWords();
  const hud = useStore(run.hud);
  const { wave, nextWave, endsSeason, earned, goals, stars, bestStars } = hud;
  const [target] = goals;
  const { toldIn, newThings } = useGardenRules(run);
  const hasNumbers = toldIn === 'numbers';
  const isWon = stars > 0;
  // She also goes on from a wave that she has lost, if she had won it before.
  const goesOn = nextWave > wave;
  const next = weatherOf(nextWave);
  const comingUp = t('results.next', { weather: t(`weathers.${next}.name`) });
  const tip = tipFor(hud);
  const wonLabel = t(endsSeason ? 'results.finishSeason' : 'results.nextWave');
  const title = isWon ? t('results.won', { wave }) : t('results.lost');
  const consolation = t(goesOn ? 'results.starsKept' : 'results.retry');
  const hasTip = newThings === 'shop' && (stars < 3 || affordableKind(hud) !== undefined);
  const spoken = [
    title,
    isWon ? t('results.starsWon', { stars }) : consolation,
    hasTip && t(`results.tips.${tip}`),
    isWon && !endsSeason && comingUp,
  ];

  return (
    <ScreenLayer label={t('results.label')} className="dda-outdoors dda-finale" interrupts>
      {isWon && <Confetti pictures={PETALS} />}
      <div className="dda-farm-sign dda-wave-results" data-told-in={toldIn}>
        <Title>{title}</Title>
        <ul aria-label={t('results.stars', { stars })}>
          {goals.map((goal, index) => (
            <li key={goal}>
              <Star isWon={stars > index} />
              {hasNumbers && <span>{t.number(goal)}</span>}
            </li>
          ))}
        </ul>
        {hasNumbers && (
          <p className="dda-harvest">
            <img src={ICONS.sparkle} alt="" />
            <span>
              {t.rich(isWon ? 'results.earned' : 'results.earnedOf', { earned, target, ...HARVEST_TAGS })}
            </span>
          </p>
        )}
        <aside>
          {isWon && !endsSeason && (
            <p>
              <img src={WEATHER_ICONS[next]} alt="" />
              <span>
                <strong>{comingUp}</strong> <span>{t(`weathers.${next}.twist`)}</span>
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
              <img src={TIP_ICONS[tip]} alt="" />
              <span>{t(`results.tips.${tip}`)}</span>
            </p>
          )}
          <HomeBonus run={run} />
        </aside>
        {bestStars.length > 0 && (
          <RoundButton icon="restart" label={t('wonWaves.label')} data-play-again onClick={onPlayAgain} />
        )}
        <ReadAloud words={spoken.filter(Boolean).join(' ')} />
      </div>
      <Keepsake run={run} />
      <BetweenWaves run={run} leaveLabel={goesOn ? wonLabel : t('results.tryAgain')} onAlbum={onAlbum} />
    </ScreenLayer>
  );
}
