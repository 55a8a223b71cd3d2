import { useStore } from 'zustand';
import { Confetti } from '../../../shell/Confetti.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { Stars } from '../../../shell/Stars.tsx';
import { Title } from '../../../shell/Title.tsx';
import { FARMER_PORTRAIT } from '../art/farmer/index.ts';
import { PETALS, WEATHER_ICONS } from '../art/index.ts';
import { WEATHERS } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { WEATHER_WORDS } from '../words.ts';
import { BetweenWaves } from './BetweenWaves.tsx';
import { Flower } from './Flower.tsx';

export function SeasonEnd({ run, onAlbum }: { run: FarmRun; onAlbum: () => void }) {
  const { kinds, seasonStars } = useStore(run.hud);
  const flowers = kinds.map((kind) => <Flower key={kind} kind={kind} />);
  const total = seasonStars.reduce((sum, stars) => sum + stars, 0);

  return (
    <Screen label="The end of the season" className="dda-centred dda-veil" interrupts>
      <Confetti pictures={PETALS} />
      <div className="dda-panel dda-season">
        <Title>What a garden!</Title>
        <div className="dda-farm-bed">
          {flowers.toSpliced(flowers.length / 2, 0, <img key="farmer" src={FARMER_PORTRAIT} alt="" />)}
        </div>
        <ul>
          {WEATHERS.map((weather, index) => (
            <li key={weather}>
              <img src={WEATHER_ICONS[weather]} alt={WEATHER_WORDS[weather].name} />
              <Stars count={seasonStars[index] ?? 0} />
            </li>
          ))}
        </ul>
        <p>
          <strong>
            You grew a whole season, with {total} of {WEATHERS.length * 3} stars.
          </strong>{' '}
          The waves go on for as long as you like. Can you find every rare bloom?
        </p>
        <BetweenWaves run={run} carryOnLabel="Keep growing" onAlbum={onAlbum} />
      </div>
    </Screen>
  );
}
