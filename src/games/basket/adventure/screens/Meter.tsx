import { useStore } from 'zustand';
import { shareOfTargets } from '../../../../runtime/meter.ts';
import { useBasketWords } from '../../words/index.ts';
import { GOAL_PICTURES } from '../art/index.ts';
import type { StopRun } from '../run.ts';
import { goalIcon } from './GoalPicture.tsx';

interface MeterProps {
  run: StopRun;
  isHud?: boolean;
}

/** The goal's count, filling toward three stars. */
export function Meter({ run, isHud }: MeterProps) {
  const t = useBasketWords();
  const { count, stars } = useStore(run.hud);
  const { plan, station } = run;
  return (
    <div className="dda-meter" data-hud={isHud ? 'goal' : undefined} data-value={count}>
      <img key={count} src={goalIcon(plan.script.goal, station.land)} alt="" />
      <span className="dda-meter-track">
        <i style={{ width: `${shareOfTargets(count, plan.targets) * 100}%` }} />
      </span>
      <span className="dda-meter-stars" data-hud={isHud ? 'stars' : undefined} data-value={stars}>
        {plan.targets.map((_, index) => (
          <img key={index} src={GOAL_PICTURES.star} data-won={stars > index || undefined} alt="" />
        ))}
      </span>
      <span className="dda-unseen">{`${t('stop.count', { count })} ${t('stop.stars', { stars })}`}</span>
    </div>
  );
}
