import { useStore } from 'zustand';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Stars } from '../../../../shell/ui/Stars.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { useTimeout } from '../../../../shell/ui/use-timeout.ts';
import { HATS } from '../../art/basket/index.ts';
import { LAND_ART } from '../../art/index.ts';
import { NextPrize } from '../../prizes/NextPrize.tsx';
import { LiveMascot } from '../../screens/LiveMascot.tsx';
import { useBasketWords } from '../../words/index.ts';
import type { StopRun } from '../run.ts';
import { sceneOf } from '../stills.ts';
import { Meter } from './Meter.tsx';
import { Snapshot } from './Snapshot.tsx';
import { StopButtons, type Ways } from './StopButtons.tsx';

/** Long enough to see what went wrong. */
const AGAIN_MS = 1800;
/** By stars. */
const VERDICTS = [
  { name: 'none', mood: 'worried' },
  { name: 'one', mood: 'grinning' },
  { name: 'two', mood: 'grinning' },
  { name: 'three', mood: 'starry' },
] as const;

/** A try that won no star starts again by itself, unless nobody was playing. */
export function StopResults({ run, ...ways }: Ways & { run: StopRun }) {
  const { stars, isSteered } = useStore(run.hud);
  return stars === 0 && isSteered ? (
    <OnceMore run={run} onAgain={ways.onAgain} />
  ) : (
    <Verdict run={run} {...ways} />
  );
}

function OnceMore({ run, onAgain }: Pick<Ways, 'onAgain'> & { run: StopRun }) {
  const t = useBasketWords();
  useTimeout(true, AGAIN_MS, onAgain);

  return (
    <ScreenLayer
      label={t('results.label')}
      className="dda-centred dda-blanket dda-stop dda-once-more"
      interrupts
    >
      <div className="dda-panel">
        <Title>{t('stop.onceMore')}</Title>
        <Meter run={run} />
        <Icon name="restart" />
      </div>
    </ScreenLayer>
  );
}

function Verdict({ run, ...ways }: Ways & { run: StopRun }) {
  const t = useBasketWords();
  const { stars } = useStore(run.hud);
  const { land } = run.station;
  const { things } = LAND_ART[land];
  const { name, mood } = VERDICTS[stars] ?? VERDICTS[0];
  const title = t(`stop.verdicts.${name}`);

  return (
    <ScreenLayer
      label={t('results.label')}
      className="dda-centred dda-veil dda-blanket dda-stop dda-stop-results"
      interrupts
    >
      {stars === 3 && <Confetti pictures={run.scenery.confetti} />}
      <div className="dda-panel">
        <Title>{title}</Title>
        <ReadAloud words={`${title} ${t('stop.stars', { stars })}`} />
        <div className="dda-stop-scene">
          <Snapshot station={run.station} take={sceneOf} />
          <LiveMascot mood={mood} hat={HATS[land]} treats={things.treat.pictures.slice(0, stars)} />
          <Stars count={stars} />
        </div>
        {stars < 3 && <Meter run={run} />}
        <footer>
          <StopButtons main={stars > 0 ? 'map' : 'again'} {...ways} />
        </footer>
      </div>
      <NextPrize />
    </ScreenLayer>
  );
}
