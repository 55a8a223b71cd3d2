import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Stars } from '../../../shell/ui/Stars.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { PETALS, WEATHER_ICONS } from '../art/index.ts';
import { WEATHERS } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { WEATHER_WORDS } from '../words.ts';
import { BetweenWaves } from './BetweenWaves.tsx';

/** The words and the garland over the last dance, which the canvas draws. */
export function SeasonEnd({ run, onAlbum }: { run: FarmRun; onAlbum: () => void }) {
  const { seasonStars } = useStore(run.hud);
  const total = seasonStars.reduce((sum, stars) => sum + stars, 0);
  const praise = `A whole season, and ${total} of ${WEATHERS.length * 3} stars!`;

  return (
    <ScreenLayer label="The end of the season" className="dda-outdoors dda-finale dda-season" interrupts>
      <Confetti pictures={PETALS} />
      <Title>What a garden!</Title>
      <ul>
        {WEATHERS.map((weather, index) => (
          <li key={weather}>
            <img src={WEATHER_ICONS[weather]} alt={WEATHER_WORDS[weather].name} />
            <Stars count={seasonStars[index] ?? 0} />
          </li>
        ))}
      </ul>
      <p className="dda-outlined">
        <strong>{praise}</strong> Keep growing to find every rare bloom.
      </p>
      <ReadAloud words={`What a garden! ${praise} Keep growing to find every rare bloom.`} />
      <BetweenWaves run={run} leaveLabel="Keep growing" onAlbum={onAlbum} />
    </ScreenLayer>
  );
}
