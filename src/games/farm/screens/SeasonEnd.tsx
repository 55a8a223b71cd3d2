import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { PETALS } from '../art/index.ts';
import { WEATHERS } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { BetweenWaves } from './BetweenWaves.tsx';
import { WaveButton } from './WaveButton.tsx';

/** The words and the garland over the last dance, which the canvas draws. */
export function SeasonEnd({ run, onAlbum }: { run: FarmRun; onAlbum: () => void }) {
  const { bestStars } = useStore(run.hud);
  const total = bestStars.reduce((sum, stars) => sum + stars, 0);
  const praise = `A whole season, and ${total} of ${WEATHERS.length * 3} stars!`;

  return (
    <ScreenLayer label="The end of the season" className="dda-outdoors dda-finale dda-season" interrupts>
      <Confetti pictures={PETALS} />
      <Title>What a garden!</Title>
      <ul>
        {WEATHERS.map((weather, index) => (
          <li key={weather}>
            <WaveButton run={run} wave={index + 1} />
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
