import { useStore } from 'zustand';
import { shareOfTargets } from '../../../runtime/meter.ts';
import { clockTime } from '../../../shell/ui/clock-time.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { ICONS } from '../art/icons/index.ts';
import { WEATHER_ICONS } from '../art/index.ts';
import { weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { useGoals } from './goals.ts';

/** Each part reads only its own values, because something in the HUD changes several times a second. */
export function Hud({ run }: { run: FarmRun }) {
  return (
    <div className="dda-farm-hud">
      <Clock run={run} />
      <Goal run={run} />
      <Purse run={run} />
      <Mix run={run} />
    </div>
  );
}

function Clock({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const wave = useStore(run.hud, (hud) => hud.wave);
  const time = useStore(run.hud, (hud) => hud.time);
  const isDusk = useStore(run.hud, (hud) => hud.isDusk);
  return (
    <p className="dda-plate dda-clock">
      <img src={isDusk ? ICONS.moon : WEATHER_ICONS[weatherOf(wave)]} alt="" />
      <small data-hud="wave" data-value={wave}>
        {t('common.wave', { wave })}
      </small>
      <b data-hud="time" data-value={time}>
        {clockTime(time)}
      </b>
    </p>
  );
}

function Goal({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const goals = useGoals(run);
  const earned = useStore(run.hud, (hud) => hud.earned);
  const [target] = goals;
  return (
    <div className="dda-plate dda-goal">
      <span
        className="dda-goal-fill"
        style={{
          clipPath: `inset(0 ${Math.round(100 - 100 * shareOfTargets(earned, goals))}% 0 0 round 1em)`,
        }}
      />
      <p>
        <span data-hud="earned" data-value={earned}>
          {t.number(earned)}
        </span>
        <span data-hud="target" data-value={target}>
          {earned < target ? (
            ` / ${t.number(target)}`
          ) : (
            <Icon name="tick" label={t('garden.targetReached')} />
          )}
        </span>
      </p>
      <span className="dda-goal-stars">
        {goals.map((goal, star) => (
          <Star key={star} isWon={earned >= goal} />
        ))}
      </span>
    </div>
  );
}

function Purse({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const purse = useStore(run.hud, (hud) => hud.purse);
  return (
    <p className="dda-plate dda-purse" data-hud="sparkles" data-value={purse}>
      <img src={ICONS.sparkle} alt={t('common.purse')} />
      <b>{t.number(purse)}</b>
    </p>
  );
}

function Mix({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const mix = useStore(run.hud, (hud) => hud.kinds.length > 1 && hud.mix);
  return (
    mix && (
      <p key={mix} className="dda-plate dda-mix">
        <img src={ICONS.mix} alt="" />
        <span>{t(mix > 1 ? 'garden.mixBonus' : 'garden.mixKinds')}</span>{' '}
        {mix > 1 && <b>{`×${t.number(mix)}`}</b>}
      </p>
    )
  );
}
