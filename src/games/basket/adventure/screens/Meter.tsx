import { useStore } from 'zustand';
import { useBasketWords } from '../../words/index.ts';
import { GOAL_PICTURES } from '../art/index.ts';
import type { StopRun } from '../run.ts';
import { goalIcon } from './GoalPicture.tsx';

/** How full the meter is. The stars are evenly spaced along it, whatever each takes. */
function shareOf(count: number, targets: readonly number[]): number {
  const parts = targets.map((target, index) => {
    const from = targets[index - 1] ?? 0;
    return count >= target ? 1 : Math.max(count - from, 0) / Math.max(target - from, 1);
  });
  return parts.reduce((sum, part) => sum + part, 0) / targets.length;
}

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
        <i style={{ width: `${shareOf(count, plan.targets) * 100}%` }} />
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
