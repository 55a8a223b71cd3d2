import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { sum } from '../../../sim/lists.ts';
import { PETALS } from '../art/index.ts';
import { WEATHERS } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { BetweenWaves } from './BetweenWaves.tsx';
import { WaveButton } from './WaveButton.tsx';

/** The words and the garland over the last dance, which the canvas draws. */
export function SeasonEnd({ run, onAlbum }: { run: FarmRun; onAlbum: () => void }) {
  const t = useFarmWords();
  const { bestStars } = useStore(run.hud);
  const total = sum(bestStars);
  const praise = t('season.praise', { stars: total, all: WEATHERS.length * 3 });

  return (
    <ScreenLayer label={t('season.label')} className="dda-outdoors dda-finale dda-season" interrupts>
      <Confetti pictures={PETALS} />
      <Title>{t('season.title')}</Title>
      <ul>
        {WEATHERS.map((weather, index) => (
          <li key={weather}>
            <WaveButton run={run} wave={index + 1} />
          </li>
        ))}
      </ul>
      <p className="dda-outlined">
        <strong>{praise}</strong> <span>{t('season.more')}</span>
      </p>
      <ReadAloud words={`${t('season.title')} ${praise} ${t('season.more')}`} />
      <BetweenWaves run={run} leaveLabel={t('season.goOn')} onAlbum={onAlbum} />
    </ScreenLayer>
  );
}
