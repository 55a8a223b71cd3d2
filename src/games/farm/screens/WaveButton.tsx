import { useStore } from 'zustand';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Stars } from '../../../shell/ui/Stars.tsx';
import { WEATHER_ICONS } from '../art/index.ts';
import { weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';

interface WaveButtonProps {
  run: FarmRun;
  wave: number;
  isMain?: boolean;
  onChosen?: () => void;
}

/** A wave's flag, with its best stars. Once it has been won, a press plays it again. */
export function WaveButton({ run, wave, isMain, onChosen }: WaveButtonProps) {
  const t = useFarmWords();
  const stars = useStore(run.hud, (hud) => hud.bestStars[wave - 1] ?? 0);
  const weather = weatherOf(wave);
  const name = t(`weathers.${weather}.name`);

  function playAgain() {
    run.send({ type: 'playAgain', wave });
    onChosen?.();
  }

  if (stars === 0) {
    return (
      <span className="dda-wave-flag" data-unwon>
        <img src={WEATHER_ICONS[weather]} alt={name} />
        <Stars count={0} />
      </span>
    );
  }

  return (
    <Button
      className="dda-wave-flag"
      isMain={isMain}
      aria-label={t('wonWaves.flag', { weather: name, stars })}
      onClick={playAgain}
    >
      <img src={WEATHER_ICONS[weather]} alt="" />
      <Stars count={stars} />
      {stars < 3 && <Icon name="restart" />}
    </Button>
  );
}
