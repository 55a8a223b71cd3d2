import { Fragment } from 'react';
import { useStore } from 'zustand';
import { shareOfTargets } from '../../../runtime/meter.ts';
import { Star } from '../../../shell/ui/Stars.tsx';
import { times } from '../../../sim/lists.ts';
import { clamp } from '../../../sim/math.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';
import { useGoals } from './goals.ts';

const FLOWERS_TO_A_STAR = 3;

/** The wave's sparkles with no numbers: they colour in her flowers one by one, and each third is followed by a star. */
export function Garland({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const wave = useStore(run.hud, (hud) => hud.wave);
  const earned = useStore(run.hud, (hud) => hud.earned);
  const goals = useGoals(run);
  const filled = shareOfTargets(earned, goals) * goals.length * FLOWERS_TO_A_STAR;
  return (
    <p className="dda-plate dda-garland" data-hud="earned" data-value={earned}>
      <span className="dda-unseen" data-hud="wave" data-value={wave}>
        {t('garden.garland', { wave, stars: goals.filter((goal) => earned >= goal).length })}
      </span>
      {goals.map((goal, third) => (
        <Fragment key={third}>
          {times(FLOWERS_TO_A_STAR, (step) => {
            const index = third * FLOWERS_TO_A_STAR + step;
            const percent = Math.round(100 * clamp(filled - index, 0, 1));
            return <Bud key={index} run={run} index={index} percent={percent} />;
          })}
          <Star isWon={earned >= goal} />
        </Fragment>
      ))}
    </p>
  );
}

function Bud({ run, index, percent }: { run: FarmRun; index: number; percent: number }) {
  const kind = useStore(run.hud, ({ kinds }) => kinds.at(-1 - (index % kinds.length)) ?? 'daisy');
  return (
    <span className="dda-bud" data-full={percent === 100 || undefined}>
      <Flower kind={kind} isHead isShadow />
      <span style={{ clipPath: `inset(${100 - percent}% 0 0)` }}>
        <Flower kind={kind} isHead />
      </span>
    </span>
  );
}
