import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { times } from '../../../sim/lists.ts';
import { SEASON_WAVES } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { WaveButton } from './WaveButton.tsx';

/** The season's row of stars, and past the season the latest wave that she has won, to choose one to play again. */
export function WonWaves({ run, onClose }: { run: FarmRun; onClose: () => void }) {
  const t = useFarmWords();
  const won = useStore(run.hud, (hud) => hud.bestStars.length);
  const latest = Math.min(
    useStore(run.hud, (hud) => hud.wave),
    won,
  );
  const waves = [...times(SEASON_WAVES, (index) => index + 1), ...(won > SEASON_WAVES ? [won] : [])];
  return (
    <ScreenLayer label={t('wonWaves.label')} className="dda-outdoors dda-farm-replay" interrupts="asked">
      <div className="dda-farm-sign dda-won-waves">
        <Title>{t('wonWaves.title')}</Title>
        <ul>
          {waves.map((wave) => (
            <li key={wave}>
              <WaveButton run={run} wave={wave} isMain={wave === latest} onChosen={onClose} />
            </li>
          ))}
        </ul>
        <ReadAloud words={t('wonWaves.about')} />
      </div>
      <Button icon="left" onClick={onClose}>
        {t('common.back')}
      </Button>
    </ScreenLayer>
  );
}
